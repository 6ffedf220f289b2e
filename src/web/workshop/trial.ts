import { messageOf } from "../../core/errors.js";
import { findEntry } from "../../games/index.js";
import { readRecording } from "../replay/read-recording.js";
import type { Recording } from "../replay/recording.js";
import { Observable } from "../ui/observable.js";
import { type Job, MAX_LOG_LINES, type Outcome, type Report, type Standing } from "./messages.js";
import { runInSandbox } from "./sandbox.js";
import { compile } from "./source/compile.js";
import { lineAt, syntaxFaults } from "./source/syntax.js";

export type Line = Extract<Report, { type: "log" }>;
export type Fault = Omit<Extract<Report, { type: "error" }>, "type">;

const MAX_FAULTS = 10;
/** A loop that has not been heard of for this long has ended. */
const LOOP_SILENCE_MS = 2000;

/** One run of a draft, and all that has come of it so far. */
export class Trial extends Observable {
  readonly key = Math.random();
  readonly job: Omit<Job, "code">;
  readonly source: string;
  readonly printed: Line[] = [];
  readonly faults: Fault[] = [];
  /** By game, for a measurement. */
  outcomes: readonly Outcome[] = [];
  standings?: readonly Standing[];
  verdict: string | null = null;
  recording?: Recording;
  /** One game of a measurement, played again to be watched. */
  opened?: Trial;
  /** The loop that the bot has been in for long. */
  loop?: { readonly when: string; readonly line: number; readonly heardAt: number };
  status: "running" | "done" | "stopped" = "running";
  readonly #sandbox = new AbortController();
  #redrawing = false;

  constructor(job: Omit<Job, "code">, source: string) {
    super();
    this.job = job;
    this.source = source;
    for (const { message, at } of syntaxFaults(source))
      this.faults.push({ when: "", text: message, lines: [lineAt(source, at)] });
    if (this.faults.length > 0) this.status = "done";
    else this.#run().catch((error) => this.#fail(error));
  }

  /** The lines of the source to point at. */
  get faultyLines(): number[] {
    const own = this.faults.flatMap(({ lines }) => lines.slice(0, 1));
    return [...own, ...(this.opened?.faultyLines ?? [])];
  }

  /** Plays the game again from the source as it was measured, since no replay was kept. */
  open(gameNumber: number): void {
    const { game, rival } = this.job;
    const sharesGames = findEntry(game).game.contest;
    const job = {
      ...this.job,
      games: undefined,
      gameNumber,
      rival: sharesGames ? rival : undefined,
    };
    this.opened?.stop();
    this.opened = new Trial(job, this.source);
    this.opened.listen(() => this.announceChange());
    this.announceChange();
  }

  stop(): void {
    const { loop, status } = this;
    if (status === "running" && loop && performance.now() - loop.heardAt < LOOP_SILENCE_MS)
      this.faults.push({
        when: loop.when,
        text: "still in this loop when it was stopped",
        lines: [loop.line],
      });
    this.#end("stopped");
  }

  /** Stops it, and the game that was opened from it. */
  close(): void {
    this.opened?.stop();
    this.stop();
  }

  #end(status: "done" | "stopped"): void {
    if (this.status === "running") this.status = status;
    this.#sandbox.abort();
    this.announceChange();
  }

  async #run(): Promise<void> {
    const job = { ...this.job, code: compile(this.source) };
    await runInSandbox(job, (report) => this.#receive(report), this.#sandbox.signal);
  }

  #receive(report: Report): void {
    try {
      this.#note(report);
    } catch (error) {
      this.#fail(error);
    }
    this.#redrawSoon();
  }

  #note(report: Report): void {
    if (report.type === "done") this.#end("done");
    if (report.type === "replay") this.recording ??= readRecording(report.text);
    if (report.type === "loop") this.loop = { ...report, heardAt: performance.now() };
    if (report.type === "error" && this.faults.length < MAX_FAULTS) this.faults.push(report);
    if (report.type === "log" && this.printed.length < MAX_LOG_LINES) this.printed.push(report);
    if (report.type !== "standings") return;
    this.standings = report.standings;
    this.verdict = report.verdict;
    this.outcomes = this.outcomes.concat(report.outcomes).slice(0, this.job.games);
    this.loop = undefined;
  }

  #fail(error: unknown): void {
    if (this.status !== "running") return;
    this.faults.push({ when: "", text: messageOf(error), lines: [] });
    this.#end("done");
  }

  /** Lines can come by the thousand, so they are drawn once a frame. */
  #redrawSoon(): void {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.announceChange();
    });
  }
}
