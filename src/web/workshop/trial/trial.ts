import { messageOf } from "../../../core/errors.js";
import { capitalized } from "../../../core/values/text.js";
import { findEntry } from "../../../games/index.js";
import { readRecording } from "../../replay/read-recording.js";
import type { Recording } from "../../replay/recording.js";
import { Observable } from "../../ui/observable.js";
import {
  type Conditions,
  type Job,
  MAX_LOG_LINES,
  type Outcome,
  type Place,
  programsOf,
  type Report,
  type Standing,
} from "../messages.js";
import { type Fault, misspeltMethods, syntaxErrors, withAdvice } from "../source/faults.js";
import { NoAnswer, runJob } from "./run-job.js";

export type Line = Extract<Report, { type: "log" }>;
export type GoalResult = Extract<Report, { type: "goal" }>;

const MAX_FAULTS = 10;
const ENDLESS_LOOP = "Look for a loop that never ends, or a search that is too large.";

/** One run of a draft, and all that has come of it so far. */
export class Trial extends Observable {
  readonly key = Math.random();
  readonly job: Job;
  readonly printed: Line[] = [];
  readonly faults: Fault[];
  /** By game, for a measurement. */
  outcomes: readonly Outcome[] = [];
  standings?: readonly Standing[];
  verdict: string | null = null;
  /** For a check: in the order of its goals, up to the first that was failed. */
  readonly goals: GoalResult[] = [];
  recording?: Recording;
  /** One game of a measurement or a check, played again to be watched. */
  opened?: Trial;
  /** Where a draft has been busy since the last turn that was played. */
  loop?: Extract<Report, { type: "loop" }>;
  status: "running" | "done" | "stopped" = "running";
  readonly #stopper = new AbortController();
  #redrawing = false;

  constructor(job: Job) {
    super();
    this.job = job;
    const [own, ...others] = programsOf(job);
    this.faults = [
      ...syntaxErrors(own),
      ...others.flatMap((other) =>
        syntaxErrors(other).map(({ text }) => ({
          text: `The other bot, ${other.name}, cannot be loaded: ${text}`,
          places: [],
        })),
      ),
    ];
    if (this.faults.length > 0) this.status = "done";
    else void this.#run();
  }

  /** The places in the draft to point at. */
  get faultyPlaces(): Place[] {
    const own = this.faults.flatMap(({ places }) => places.slice(0, 1));
    return [...own, ...(this.opened?.faultyPlaces ?? [])];
  }

  /** Whether it is a check whose every goal was met. */
  get passed(): boolean {
    const { task } = this.job;
    return task.type === "check" && task.goals.every((_, index) => this.goals[index]?.passed);
  }

  /** Plays a game again from the source as it was measured, since no replay was kept. */
  open(measured: Conditions, gameNumber: number): void {
    const sharesGames = findEntry(this.job.game).game.contest;
    const opponents = sharesGames ? measured.opponents : [];
    this.opened?.stop();
    this.opened = new Trial({
      ...this.job,
      task: { ...measured, type: "watch", gameNumber, opponents },
    });
    this.opened.listen(() => this.announceChange());
    this.announceChange();
  }

  stop(): void {
    if (this.status !== "running") return;
    if (this.loop) this.#blameLoop("was still busy when it was stopped");
    this.status = "stopped";
    this.#stopper.abort();
    this.announceChange();
  }

  /** Stops it, and the game that was opened from it. */
  close(): void {
    this.opened?.stop();
    this.stop();
  }

  async #run(): Promise<void> {
    this.faults.push(...misspeltMethods(this.job.bot));
    try {
      await runJob(this.job, (report) => this.#receive(report), this.#stopper.signal);
    } catch (error) {
      if (error instanceof NoAnswer) this.#blameLoop(`${error.message}. ${ENDLESS_LOOP}`);
      else if (this.status === "running") this.#fail(error);
    }
    if (this.status !== "running") return;
    this.status = "done";
    this.#openFailure();
    this.announceChange();
  }

  #blameLoop(what: string): void {
    const { when, place, opponent } = this.loop ?? {};
    const isKnown = place || programsOf(this.job).length === 1;
    const who = opponent ? `the other bot, ${opponent},` : isKnown ? "your bot" : "one of the bots";
    const text = when ? `${who} ${what}` : capitalized(`${who} ${what}`);
    this.faults.push({ when, text, places: place && !opponent ? [place] : [] });
  }

  #openFailure(): void {
    const { task } = this.job;
    const failed = this.goals.findIndex(({ passed }) => !passed);
    const goal = task.type === "check" && task.goals[failed];
    if (goal) this.open(goal, this.goals[failed].worstGame);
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
    const { task, bot } = this.job;
    if (report.type === "replay") this.recording ??= readRecording(report.text);
    if (report.type === "loop") this.loop = report;
    if (report.type === "progress") this.loop = undefined;
    if (report.type === "error" && this.faults.length < MAX_FAULTS)
      this.faults.push(withAdvice(report, bot));
    if (report.type === "log" && this.printed.length < MAX_LOG_LINES) this.printed.push(report);
    if (report.type === "goal" && task.type === "check" && this.goals.length < task.goals.length)
      this.goals.push(report);
    if (report.type !== "standings" || task.type !== "measure") return;
    this.standings = report.standings;
    this.verdict = report.verdict;
    this.outcomes = this.outcomes.concat(report.outcomes).slice(0, task.games);
  }

  #fail(error: unknown): void {
    const text = messageOf(error);
    const isNews = !this.faults.some((fault) => fault.text.includes(text));
    if (isNews && this.faults.length < MAX_FAULTS) this.faults.push({ text, places: [] });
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
