/** A goal that is ready to be played, and what a student's games say of it. */

import type { Rules } from "../../arena/fixtures/types.js";
import { RunningMean } from "../../arena/measure/statistics.js";
import { studentFactor } from "../../arena/measure/student.js";
import { type PlayerReport, Tally } from "../../arena/measure/tally.js";
import type { SeatRecord } from "../../arena/play/records.js";
import type { BotPackage } from "../../bots/package.js";
import { counted, percent, rounded } from "../../core/values/text.js";
import type { Check, Criterion } from "../marks/assessment.js";
import type { WrittenGoal } from "./read-scheme.js";

/** 0.7 times 10 is a little more than 7, to a computer. */
const ROUNDING = 1e-9;
const TOO_CLOSE = "That is too close to the threshold to be sure: other boards might change it.";

export interface Contestant {
  readonly name: string;
  readonly source: BotPackage;
}

export interface Goal extends WrittenGoal {
  /** The scheme, as the teacher named it. */
  readonly scheme?: string;
  readonly rules: Rules;
  readonly games: number;
  readonly rivals: readonly Contestant[];
  /** The bot whose turns are the measure. */
  readonly reference?: Contestant;
}

/** One bot's games for one goal, in order. */
type Records = readonly SeatRecord[];
type Verdict = Omit<Check, "id">;

export function criterionOf(goal: Goal): Criterion {
  const { name, points, sim, threshold, games, rivals, reference } = goal;
  const whom =
    rivals.length > 0 ? `against ${rivals.map((bot) => bot.name).join(" and ")}` : "alone";
  const played = `${counted(games, "game")} ${whom}`;
  const times = threshold.value === 1 ? "" : `${threshold.value} times `;
  const demand = {
    winRate: `Win at least ${percent(threshold.value)} of ${played}`,
    meanScore: `Score at least ${threshold.value} on average in ${played}`,
    turnsWithin: `In ${played}, finish every board that ${reference?.name} does, in no more than ${times}its turns over all`,
  }[threshold.measure];
  // The seed would let a student prepare for these very boards.
  const flags = sim.replace(/(^|\s)--seed[= ]\s*("[^"]*"|'[^']*'|\S+)/, "").trim();
  return { id: name, points, demand: `${demand}${flags && ` (${flags})`}.` };
}

/** Whether no result of the games to come could meet the goal. */
export function isOutOfReach(
  { threshold, games }: Goal,
  own: Records,
  reference: Records,
): boolean {
  if (threshold.measure === "turnsWithin") return unfinished(own, reference) > 0;
  const most = games - own.filter(({ result }) => result !== "win").length;
  return threshold.measure === "winRate" && most < threshold.value * games - ROUNDING;
}

/** `own` may stop short, once the goal is out of reach. */
export function judge(goal: Goal, own: Records, reference: Records): Check {
  const tally = new Tally(goal.name);
  for (const [round, record] of own.entries()) tally.add(round, record);
  const report = tally.report();
  const verdict = {
    winRate: () => judgeWins(goal, own, report),
    meanScore: () => judgeScore(goal, own),
    turnsWithin: () => judgeTurns(goal, own, reference),
  }[goal.threshold.measure]();
  const cutShort = own.length < goal.games;
  const close = verdict.close === true && !cutShort;
  const sentences = [
    verdict.reason,
    ...describeFaults(own, report),
    ...(cutShort ? ["The goal was then out of reach, so no more games were played."] : []),
    ...(close ? [TOO_CLOSE] : []),
  ];
  return { id: goal.name, passed: verdict.passed && !cutShort, reason: sentences.join(" "), close };
}

function judgeWins(
  { threshold: { value }, games }: Goal,
  own: Records,
  report: PlayerReport,
): Verdict {
  const { wins, draws, winRate, interval } = report;
  const drawn = draws > 0 ? ` and drew ${draws}` : "";
  return {
    passed: wins >= value * games - ROUNDING,
    // No number of games could make it sure that a bot always wins.
    close: interval[0] < value && value < interval[1],
    reason: `Won ${wins} of ${counted(own.length, "game")}${drawn}: ${percent(winRate)} (95% interval ${interval.map((end) => percent(end, 0)).join(" to ")}), and the goal is ${percent(value)}.`,
  };
}

function judgeScore({ threshold: { value } }: Goal, own: Records): Verdict {
  const scores = meanOf(own.map(({ score }) => score));
  const margin = marginOf(scores);
  return {
    passed: scores.mean >= value - ROUNDING,
    close: Math.abs(scores.mean - value) < margin,
    reason: `Scored ${rounded(scores.mean)} on average (give or take ${rounded(margin)}), and the goal is ${value}.`,
  };
}

/** Board by board, since a long board is long for both. */
function judgeTurns(
  { threshold, reference: bot }: Goal,
  own: Records,
  reference: Records,
): Verdict {
  const boards = own.flatMap((_, round) => (reference[round].result === "win" ? round : []));
  const failed = unfinished(own, reference);
  if (failed > 0) {
    const reason = `Did not finish ${failed} of ${counted(boards.length, "board")} that ${bot?.name} finished.`;
    return { passed: false, reason };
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
    passed: excess.mean <= ROUNDING,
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
