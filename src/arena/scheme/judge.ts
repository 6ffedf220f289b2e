/** What a student's games say of a goal. */
import { counted, percent, rounded } from "../../core/values/text.js";
import { RunningMean } from "../measure/statistics.js";
import { studentFactor } from "../measure/student.js";
import { type PlayerReport, Tally } from "../measure/tally.js";
import type { SeatRecord } from "../play/records.js";
import type { Check } from "./assessment.js";
import type { Threshold, WrittenGoal } from "./read-scheme.js";

/** 0.7 times 10 is a little more than 7, to a computer. */
const ROUNDING = 1e-9;
const TOO_CLOSE = "That is too close to the threshold to be sure: other boards might change it.";

/** A goal, with what its `sim` flags say of the games. */
export interface PlayedGoal extends WrittenGoal {
  readonly games: number;
  /** The bot whose turns are the measure. */
  readonly reference?: { readonly name: string };
}

/** One bot's games for one goal, in order. */
type Records = readonly SeatRecord[];

interface Verdict extends Pick<Check, "reason" | "close"> {
  /** What the threshold is compared with. There is none if a board was left unfinished. */
  readonly figure?: number;
}

/** The share of a goal's points that a figure earns. */
function shareFor({ measure, from, value }: Threshold, figure: number): number {
  const shortfall = measure === "turnsWithin" ? figure - value : value - figure;
  if (shortfall <= ROUNDING) return 1;
  const share = from === undefined ? 0 : (figure - from) / (value - from);
  return share > ROUNDING ? share : 0;
}

/** Whether no result of the games to come could earn a point. */
export function isOutOfReach(
  { threshold, games }: PlayedGoal,
  own: Records,
  reference: Records,
): boolean {
  if (threshold.measure === "turnsWithin") return unfinished(own, reference) > 0;
  const most = games - own.filter(({ result }) => result !== "win").length;
  return threshold.measure === "winRate" && shareFor(threshold, most / games) === 0;
}

/** `own` may stop short, once the goal is out of reach. */
export function judge(goal: PlayedGoal, own: Records, reference: Records): Check {
  const tally = new Tally(goal.name);
  for (const [round, record] of own.entries()) tally.add(round, record);
  const report = tally.report();
  const verdict = {
    winRate: () => judgeWins(goal, own, report),
    meanScore: () => judgeScore(goal, own),
    turnsWithin: () => judgeTurns(goal, own, reference),
  }[goal.threshold.measure]();
  const cutShort = own.length < goal.games;
  const { threshold } = goal;
  const share = cutShort || verdict.figure === undefined ? 0 : shareFor(threshold, verdict.figure);
  // Between a pair of thresholds, a little luck changes the points only a little.
  const close = verdict.close === true && !cutShort && threshold.from === undefined;
  const isPartial = share > 0 && share < 1;
  const sentences = [
    verdict.reason,
    ...(isPartial ? [describeShare(threshold, share)] : []),
    ...describeFaults(own, report),
    ...(cutShort ? ["The goal was then out of reach, so no more games were played."] : []),
    ...(close ? [TOO_CLOSE] : []),
  ];
  const reason = sentences.join(" ");
  return { id: goal.name, passed: share === 1, ...(isPartial && { share }), reason, close };
}

function describeShare({ measure, from = 0 }: Threshold, share: number): string {
  const start = measure === "winRate" ? percent(from) : from;
  return `Points start at ${start}. This result earns ${percent(share)} of the points.`;
}

function judgeWins(
  { threshold: { value }, games }: PlayedGoal,
  own: Records,
  report: PlayerReport,
): Verdict {
  const { wins, draws, winRate, interval } = report;
  const drawn = draws > 0 ? ` and drew ${draws}` : "";
  return {
    figure: wins / games,
    // No number of games could make it sure that a bot always wins.
    close: interval[0] < value && value < interval[1],
    reason: `Won ${wins} of ${counted(own.length, "game")}${drawn}: ${percent(winRate)} (95% interval ${interval.map((end) => percent(end, 0)).join(" to ")}), and the goal is ${percent(value)}.`,
  };
}

function judgeScore({ threshold: { value } }: PlayedGoal, own: Records): Verdict {
  const scores = meanOf(own.map(({ score }) => score));
  const margin = marginOf(scores);
  const spread = Number(rounded(margin)) === 0 ? "" : ` (give or take ${rounded(margin)})`;
  return {
    figure: scores.mean,
    close: Math.abs(scores.mean - value) < margin,
    reason: `Scored ${rounded(scores.mean)} on average${spread}, and the goal is ${value}.`,
  };
}

/** Board by board, since a long board is long for both. */
function judgeTurns(
  { threshold, reference: bot }: PlayedGoal,
  own: Records,
  reference: Records,
): Verdict {
  const boards = own.flatMap((_, round) => (reference[round].result === "win" ? round : []));
  const failed = unfinished(own, reference);
  if (failed > 0) {
    const reason = `Did not finish ${failed} of ${counted(boards.length, "board")} that ${bot?.name} finished.`;
    return { reason };
  }
  const [ours, theirs] = [own, reference].map((records) =>
    meanOf(boards.map((round) => records[round].turns)),
  );
  const excess = meanOf(
    boards.map((round) => own[round].turns - threshold.value * reference[round].turns),
  );
  const slower = boards.filter((round) => own[round].turns > reference[round].turns).length;
  const ratio = Number((ours.total / theirs.total).toFixed(3));
  return {
    figure: ours.total / theirs.total,
    close: Math.abs(excess.mean) < marginOf(excess),
    reason: `Took ${rounded(ours.mean)} turns on average, against ${rounded(theirs.mean)} for ${bot?.name}: a ratio of ${ratio}, and the goal is at most ${threshold.value}. It was slower on ${slower} of ${counted(boards.length, "board")}.`,
  };
}

function unfinished(own: Records, reference: Records): number {
  return own.filter(({ result }, round) => result !== "win" && reference[round].result === "win")
    .length;
}

function describeFaults(own: Records, { forfeits, misses }: PlayerReport): string[] {
  const first = own.findIndex(({ forfeit }) => forfeit);
  const reason = own[first]?.forfeit?.split("\n")[0].replace(/\.$/, "");
  return [
    ...(forfeits > 0
      ? [`It forfeited ${counted(forfeits, "game")}, first in game ${first + 1}: ${reason}.`]
      : []),
    ...(misses > 0 ? [`It missed ${counted(misses, "turn")}, late or in error.`] : []),
  ];
}

function meanOf(values: readonly number[]): RunningMean {
  const mean = new RunningMean();
  for (const value of values) mean.add(value);
  return mean;
}

/** Half the width of the mean's 95% interval. */
function marginOf({ count, sd }: RunningMean): number {
  return count < 2 ? 0 : (studentFactor(count - 1) * sd) / Math.sqrt(count);
}
