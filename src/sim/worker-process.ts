/** A worker process, as the command sees it. */
import type { ChildProcess, StdioOptions } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { EXIT_GRACE_MS, LAST_ANSWER_MS } from "../arena/fixtures/limits.js";
import type { RoundRecord } from "../arena/play/records.js";
import { InputError } from "../core/errors.js";
import { launchProgram } from "../runner/loading/launch.js";
import { killChild, startChild } from "../runner/process/child.js";
import type { HostedBatch, Reply, Span } from "./messages.js";

/** A worker that is silent for longer is killed. That blames no bot: its game is played again, apart. */
const LONGEST_SILENCE_MS = 2500;
/** Time for a worker to see its bots out. */
const LEAVING_MS = LAST_ANSWER_MS + EXIT_GRACE_MS + 500;

export class WorkerProcess {
  /** How it hosts the bots. */
  readonly apart: boolean;
  readonly #child: ChildProcess;
  readonly #progressFile?: string;
  readonly #ended: Promise<void>;
  /** Undefined if no bot can hang the worker. */
  readonly #silenceMs?: number;
  #onReply: (reply?: Reply) => void = () => {};
  #alive = true;
  #stopped?: Promise<void>;

  constructor(batch: HostedBatch, progressFile: string, apart: boolean) {
    const hasRealms = !apart && batch.bots.some(({ source }) => source.kind === "script");
    // Bots that together need more than one may have are played again apart, where each gets that.
    const memoryMb = hasRealms ? batch.limits.memoryMb : undefined;
    if (hasRealms) this.#silenceMs = Math.min(LONGEST_SILENCE_MS, batch.limits.forfeitMs);
    if (hasRealms) this.#progressFile = progressFile;
    this.apart = apart;
    writeFileSync(progressFile, "");

    const stdio: StdioOptions = ["ignore", "ignore", "ignore", "ipc"];
    this.#child = startChild(launchProgram("sim-worker"), stdio, memoryMb);
    this.#child.on("message", (reply: Reply) => this.#onReply(reply));
    this.#ended = new Promise((resolve) => {
      const end = (): void => {
        this.#alive = false;
        resolve();
        this.#onReply();
      };
      this.#child.on("exit", end).on("error", end);
    });
    // A send fails only if the worker has ended, which is noticed anyway.
    this.#child.send({ batch, apart, progressFile: this.#progressFile }, () => {});
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** The span's first rounds, or all. None if the worker hung, died or was stopped. */
  async play(span: Span): Promise<RoundRecord[]> {
    if (!this.#alive) return [];
    this.#child.send(span, () => {});
    const reply = await this.#lastReply(this.#silenceMs);
    if (reply?.type === "failed") throw new (reply.badInput ? InputError : Error)(reply.message);
    return reply?.type === "done" ? reply.rounds : [];
  }

  /** The round that it was playing when it died, if it got as far as one of the span. */
  fatalRound({ from, to }: Span): number {
    const round = this.#progressFile
      ? Number.parseInt(readFileSync(this.#progressFile, "utf8"), 10)
      : from;
    return round >= from && round < to ? round : from;
  }

  stop(): Promise<void> {
    // A second call must not cut short the time that the first gave.
    this.#stopped ??= this.#stop();
    return this.#stopped;
  }

  async #stop(): Promise<void> {
    // Only a bot with a process of its own can have exit handlers.
    if (this.apart && this.#child.connected) {
      this.#child.disconnect();
      await Promise.race([this.#ended, sleep(LEAVING_MS, undefined, { ref: false })]);
    }
    killChild(this.#child);
    await this.#ended;
  }

  /** Waits for the end of a span. Each sign of life, from the first on, gives it `silenceMs` more. */
  #lastReply(silenceMs?: number): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      this.#onReply = (reply) => {
        clearTimeout(timer);
        if (reply?.type === "alive") {
          if (silenceMs) timer = setTimeout(() => killChild(this.#child), silenceMs);
          return;
        }
        this.#onReply = () => {};
        resolve(reply);
      };
    });
  }
}
