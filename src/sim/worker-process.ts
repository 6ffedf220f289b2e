/** A worker process, as the command sees it. */
import type { ChildProcess, StdioOptions } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { EXIT_GRACE_MS, LAST_ANSWER_MS } from "../arena/fixtures/limits.js";
import type { RoundRecord } from "../arena/play/records.js";
import { InputError } from "../core/errors.js";
import { launchProgram } from "../runner/loading/launch.js";
import { killChild, startChild } from "../runner/process/child.js";
import { setDeadline } from "../runner/process/timer.js";
import { takeFromJournal } from "./journal.js";
import type { HostedBatch, Notice, Order, Span } from "./orders.js";

/** Half of the default forfeit limit, so that finding a hang and proving it take under 10 s. */
const LONGEST_SILENCE_MS = 2500;
/** Time for a worker to see its bots out. */
const LEAVING_MS = LAST_ANSWER_MS + EXIT_GRACE_MS + 500;

export class WorkerProcess {
  /** How it hosts the bots. */
  readonly apart: boolean;
  readonly #child: ChildProcess;
  readonly #journal: string;
  readonly #ended: Promise<void>;
  /** Undefined if no bot can hang the worker. */
  readonly #silenceMs?: number;
  #onNotice: (notice: Notice) => void = () => {};
  #alive = true;
  #stopped?: Promise<void>;

  constructor(batch: HostedBatch, journal: string, apart: boolean) {
    const hasGuests = !apart && batch.bots.some(({ source }) => source.kind === "script");
    // Bots that together need more than one may have are played again apart, where each gets that.
    const memoryMb = hasGuests ? batch.limits.memoryMb : undefined;
    if (hasGuests) this.#silenceMs = Math.min(LONGEST_SILENCE_MS, batch.limits.forfeitMs);
    this.apart = apart;
    this.#journal = journal;
    writeFileSync(journal, "");

    const stdio: StdioOptions = ["ignore", "ignore", "ignore", "ipc"];
    this.#child = startChild(launchProgram("sim-worker"), stdio, memoryMb);
    this.#child.on("message", (notice: Notice) => this.#onNotice(notice));
    this.#ended = new Promise((resolve) => {
      const end = (): void => {
        this.#alive = false;
        resolve();
        this.#onNotice({ type: "done" });
      };
      this.#child.on("exit", end).on("error", end);
    });
    this.#order({ type: "batch", batch, journal, apart });
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** The rounds that were played: fewer than ordered if the worker hung, died or was stopped. */
  async play(span: Span): Promise<RoundRecord[]> {
    if (!this.#alive) return [];
    this.#order({ type: "play", span });
    const notice = await this.#lastNotice(this.#silenceMs);
    if (notice.type === "failed") throw new (notice.badInput ? InputError : Error)(notice.message);
    return takeFromJournal(this.#journal);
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
  #lastNotice(silenceMs?: number): Promise<Notice> {
    return new Promise((resolve) => {
      let cancel = (): void => {};
      const watch = (): void => {
        if (silenceMs) cancel = setDeadline(silenceMs, () => killChild(this.#child));
      };
      this.#onNotice = (notice) => {
        cancel();
        if (notice.type === "alive") return watch();
        this.#onNotice = () => {};
        resolve(notice);
      };
    });
  }

  #order(order: Order): void {
    // A send fails only if the worker has ended, which is noticed anyway.
    this.#child.send(order, () => {});
  }
}
