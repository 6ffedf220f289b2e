/** Shares a batch's rounds among worker processes, and hands the results back in order. */

import { join } from "node:path";
import { secondsNow } from "../arena/play/clock.js";
import type { RoundRecord } from "../arena/play/records.js";
import { hostingOf } from "../runner/choice.js";
import { tuneCollector } from "./collector.js";
import type { HostedBatch, Span } from "./orders.js";
import { WorkerProcess } from "./worker-process.js";

/** Long enough that orders cost nothing, and short enough that progress shows. */
const SECONDS_PER_SPAN = 0.2;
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
  #nextToOrder = 0;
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
    while (!this.#stopped && this.#nextToOrder < rounds) {
      // Near the end, spans shrink, so that the workers finish together.
      const count = Math.min(size, Math.ceil((rounds - this.#nextToOrder) / jobs));
      const from = this.#nextToOrder;
      this.#nextToOrder += count;
      const started = secondsNow();
      await this.#playSpan(job, { from, count });
      size = Math.ceil(count * Math.min(MAX_GROWTH, SECONDS_PER_SPAN / (secondsNow() - started)));
    }
  }

  /** A round that hangs or kills its worker is played again apart, to find who is at fault. */
  async #playSpan(job: number, { from, count }: Span): Promise<void> {
    const end = from + count;
    for (let next = from; next < end && !this.#stopped; ) {
      const apart = this.#apart;
      const played = await this.#play(job, { from: next, count: end - next }, apart);
      next += played;
      if (apart) continue;
      this.#roundsTogether += played;
      if (next === end || this.#stopped) return;
      this.#roundsPlayedAgain++;
      next += await this.#play(job, { from: next, count: 1 }, true);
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
      const journal = join(this.#workload.workFolder, `journal-${job}`);
      this.#workers[job] = new WorkerProcess(this.#batch, journal, apart);
    }
    const played = await this.#workers[job].play(span);
    for (const round of played) this.#waiting.set(round.round, round);
    this.#handWhatIsDue();
    if (apart && played.length < span.count && !this.#stopped) {
      throw new Error(`a worker process died in game ${span.from + played.length + 1}`);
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
