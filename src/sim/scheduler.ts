/** Shares a batch's rounds among worker processes, and hands the results back in order. */

import { join } from "node:path";
import { secondsNow } from "../arena/play/clock.js";
import type { RoundRecord } from "../arena/play/records.js";
import { hostingOf } from "../runner/choice.js";
import { tuneCollector } from "./collector.js";
import { type HostedBatch, SECONDS_PER_SPAN, type Span } from "./messages.js";
import { WorkerProcess } from "./worker-process.js";

const MAX_GROWTH = 4;

export interface Workload {
  readonly rounds: number;
  readonly jobs: number;
  readonly workFolder: string;
  /** Ends the batch early. Rounds that have ended are still handed over, though some may be missing. */
  readonly signal: AbortSignal;
  /** Says whether more rounds are wanted. */
  onRound(round: RoundRecord): boolean;
}

export class Scheduler {
  readonly #batch: HostedBatch;
  readonly #workload: Workload;
  /** By job. */
  readonly #workers: WorkerProcess[] = [];
  /** Rounds that ended before an earlier one did. */
  readonly #waiting = new Map<number, RoundRecord>();
  #nextToPlay = 0;
  #nextToHand = 0;
  #wanted = true;
  #stopped = false;
  #roundsTogether = 0;
  #roundsPlayedAgain = 0;

  constructor(batch: HostedBatch, workload: Workload) {
    this.#batch = batch;
    this.#workload = workload;
  }

  async run(): Promise<void> {
    const { rounds, jobs, signal } = this.#workload;
    if (signal.aborted) return;
    tuneCollector();
    const stop = (): void => void this.#stop();
    signal.addEventListener("abort", stop);
    const running = Array.from({ length: Math.min(jobs, rounds) }, (_, job) => this.#runJob(job));
    try {
      await Promise.all(running);
    } finally {
      signal.removeEventListener("abort", stop);
      await this.#stop();
      await Promise.allSettled(running);
    }
    for (const round of [...this.#waiting.values()].sort((a, b) => a.round - b.round))
      this.#hand(round);
  }

  async #runJob(job: number): Promise<void> {
    const { rounds, jobs } = this.#workload;
    let size = 1;
    while (!this.#stopped && this.#nextToPlay < rounds) {
      // Near the end, spans shrink, so that the workers finish together.
      const count = Math.min(size, Math.ceil((rounds - this.#nextToPlay) / jobs));
      const from = this.#nextToPlay;
      this.#nextToPlay += count;
      const started = secondsNow();
      await this.#playSpan(job, { from, to: from + count });
      size = Math.ceil(count * Math.min(MAX_GROWTH, SECONDS_PER_SPAN / (secondsNow() - started)));
    }
  }

  /** A round that hangs or kills its worker is played again apart, to find who is at fault. */
  async #playSpan(job: number, { from, to }: Span): Promise<void> {
    for (let next = from; next < to && !this.#stopped; ) {
      const played = await this.#play(job, { from: next, to }, this.#apart);
      if (played > 0 || this.#stopped) {
        next += played;
        continue;
      }
      const fatal = this.#workers[job].fatalRound({ from: next, to });
      await this.#playSpan(job, { from: next, to: fatal });
      this.#roundsPlayedAgain++;
      await this.#play(job, { from: fatal, to: fatal + 1 }, true);
      next = fatal + 1;
    }
  }

  /** If most rounds have to be played twice, playing apart from the start is quicker. */
  get #apart(): boolean {
    const needed = this.#batch.bots.some(
      ({ source, launch }) => hostingOf(source, this.#batch, launch) === "apart",
    );
    return needed || this.#roundsPlayedAgain > Math.max(1, this.#roundsTogether);
  }

  async #play(job: number, span: Span, apart: boolean): Promise<number> {
    if (this.#workers[job]?.apart === !apart) await this.#workers[job].stop();
    if (this.#stopped) return 0;
    if (!this.#workers[job]?.alive) {
      const progressFile = join(this.#workload.workFolder, `progress-${job}`);
      this.#workers[job] = new WorkerProcess(this.#batch, progressFile, apart);
    }
    const played = await this.#workers[job].play(span);
    for (const round of played) this.#waiting.set(round.round, round);
    this.#handWhatIsDue();
    if (!apart) this.#roundsTogether += played.length;
    if (apart && played.length === 0 && !this.#stopped) {
      throw new Error(`a worker process died in game ${span.from + 1} or soon after`);
    }
    return played.length;
  }

  #handWhatIsDue(): void {
    for (;;) {
      const round = this.#waiting.get(this.#nextToHand);
      if (!round) return;
      this.#waiting.delete(this.#nextToHand++);
      this.#hand(round);
    }
  }

  #hand(round: RoundRecord): void {
    if (!this.#wanted) return;
    this.#wanted = this.#workload.onRound(round);
    if (!this.#wanted) void this.#stop();
  }

  async #stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }
}
