/**
 * Two bots, compared board by board. A hard board is hard for both, so the difference on each
 * board varies far less than either bot's results do.
 */

import { POINTS, type SeatRecord } from "../play/records.js";
import { CONFIDENCE, type Interval, RunningMean } from "./statistics.js";
import { studentFactor } from "./student.js";

/** With fewer boards than this, an interval means little. */
export const MIN_BOARDS = 5;

export interface Comparison {
  readonly bots: readonly [string, string];
  /** Points a game, a draw being half; or turns to finish, on the boards that both finished. */
  readonly measure: "points" | "turns";
  readonly boards: number;
  /** Each bot's mean. */
  readonly means: readonly [number, number];
  /** The first bot's mean less the second's, with its interval. */
  readonly difference: number;
  readonly interval: Interval | null;
  /** The interval's, if it is above 0.95 because this test is one of several. */
  readonly confidence?: number;
  /** Each bot's points over all boards, which for a bot alone is how many it finished. */
  readonly points: readonly [number, number];
  /** Null unless the whole interval lies on one side of zero, and that bot has no fewer points. */
  readonly better: string | null;
}

/** One bot's games on one board: one game, or one from each seat. */
export type BoardRecords = readonly SeatRecord[];

export class PairTally {
  readonly #bots: readonly [string, string];
  readonly #points = new PairedMeans();
  readonly #turns = new PairedMeans();
  readonly #byTurns: boolean;

  /** `byTurns` is for bots that race alone, where finishing is the rule and speed the question. */
  constructor(bots: readonly [string, string], byTurns: boolean) {
    this.#bots = bots;
    this.#byTurns = byTurns;
  }

  add(first: BoardRecords, second: BoardRecords): void {
    this.#points.add(meanPoints(first), meanPoints(second));
    if (bothFinished(first, second)) this.#turns.add(first[0].turns, second[0].turns);
  }

  /** Who did better on a board, from 0 to 1 in the first bot's favour. */
  share(first: BoardRecords, second: BoardRecords): number {
    if (this.#byTurns && bothFinished(first, second)) {
      return (1 + Math.sign(second[0].turns - first[0].turns)) / 2;
    }
    return (1 + meanPoints(first) - meanPoints(second)) / 2;
  }

  /**
   * Finishing comes before speed: turns decide only between bots that finish as often. Each test
   * is a chance of a false lead, so the 5% allowed is shared among the tests of all the `pairs`.
   */
  report(pairs = 1): Comparison {
    const { differences } = this.#points;
    const finished = this.#turns.differences.count;
    const allFinished = finished === differences.count;
    const speedCounts = (this.#byTurns || allFinished) && finished >= MIN_BOARDS;
    // If both finished every board, their points are equal, and only turns are tested.
    const tests = pairs * (speedCounts && !allFinished ? 2 : 1);
    const byPoints = this.#compare("points", differences.cautiousVariance(2), tests);
    if (byPoints.better || !speedCounts) return byPoints;
    return this.#compare("turns", this.#turns.differences.sd ** 2, tests);
  }

  #compare(measure: Comparison["measure"], variance: number, tests: number): Comparison {
    const paired = measure === "points" ? this.#points : this.#turns;
    const { count, mean } = paired.differences;
    const enough = count >= MIN_BOARDS;
    const confidence = tests > 1 ? 1 - (1 - CONFIDENCE) / tests : undefined;
    const margin = enough
      ? studentFactor(count - 1, confidence) * Math.sqrt(variance / count)
      : Infinity;
    const most = measure === "points" ? POINTS.win : Infinity;
    const leader = leaderOf({ measure, difference: mean });
    const points = [this.#points.first.total, this.#points.second.total] as const;
    const proven = Math.abs(mean) > margin && points[leader] >= points[1 - leader];
    return {
      bots: this.#bots,
      measure,
      boards: count,
      means: [paired.first.mean, paired.second.mean],
      difference: mean,
      interval: enough ? [Math.max(-most, mean - margin), Math.min(most, mean + margin)] : null,
      ...(confidence && { confidence }),
      points,
      better: proven ? this.#bots[leader] : null,
    };
  }
}

/** Which of the two is ahead on the measure, however slightly. */
export function leaderOf({
  measure,
  difference,
}: Pick<Comparison, "measure" | "difference">): 0 | 1 {
  return (measure === "points" ? difference >= 0 : difference <= 0) ? 0 : 1;
}

class PairedMeans {
  readonly first = new RunningMean();
  readonly second = new RunningMean();
  readonly differences = new RunningMean();

  add(first: number, second: number): void {
    this.first.add(first);
    this.second.add(second);
    this.differences.add(first - second);
  }
}

function meanPoints(records: BoardRecords): number {
  return records.reduce((sum, { result }) => sum + POINTS[result], 0) / records.length;
}

function bothFinished(first: BoardRecords, second: BoardRecords): boolean {
  return first.length === 1 && first[0].result === "win" && second[0].result === "win";
}
