import { transform } from "sucrase";
import { messageOf } from "../../core/errors.js";
import { readRecording } from "../replay/read-recording.js";
import type { Recording } from "../replay/recording.js";
import { Observable } from "../ui/observable.js";
import { type Job, MAX_LOG_LINES, type Report, type Standing } from "./messages.js";
import { runInSandbox } from "./sandbox.js";

export type Line = Extract<Report, { type: "log" | "error" }>;

/** Room for errors, after a bot has printed all that it may. */
const MAX_LINES = MAX_LOG_LINES + 10;

/** One run of a draft, and all that has come of it so far. */
export class Trial extends Observable {
  readonly key = Math.random();
  readonly job: Omit<Job, "code">;
  readonly lines: Line[] = [];
  standings?: readonly Standing[];
  verdict: string | null = null;
  recording?: Recording;
  status: "running" | "done" | "stopped" = "running";
  readonly #sandbox = new AbortController();
  #redrawing = false;

  constructor(job: Omit<Job, "code">, source: string) {
    super();
    this.job = job;
    this.#run(source).catch((error) => this.#fail(error));
  }

  stop(status: "done" | "stopped" = "stopped"): void {
    if (this.status === "running") this.status = status;
    this.#sandbox.abort();
    this.announceChange();
  }

  async #run(source: string): Promise<void> {
    const job = { ...this.job, code: compile(this.job.name, source) };
    await runInSandbox(job, (report) => this.#receive(report), this.#sandbox.signal);
  }

  #receive(report: Report): void {
    try {
      if (report.type === "done") this.stop("done");
      else if (report.type === "standings")
        [this.standings, this.verdict] = [report.standings, report.verdict];
      else if (report.type === "replay") this.recording ??= readRecording(report.text);
      else if (this.lines.length < MAX_LINES) this.lines.push(report);
    } catch (error) {
      this.#fail(error);
    }
    this.#redrawSoon();
  }

  #fail(error: unknown): void {
    if (this.status !== "running") return;
    this.lines.push({ type: "error", when: "", text: messageOf(error) });
    this.stop("done");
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

/** Strips the types, which it does not check. */
function compile(name: string, source: string): string {
  try {
    const transforms = ["typescript", "imports"] as const;
    return transform(source, { transforms: [...transforms], disableESTransforms: true }).code;
  } catch (error) {
    const [, cause, line] = /^(.*) \((\d+):\d+\)$/s.exec(messageOf(error)) ?? [];
    throw line ? new Error(`${cause}\n  at ${name}.ts, line ${line}`) : error;
  }
}
