/**
 * Bradley-Terry ratings. Each bot has a strength, and beats another with odds of e to the power of
 * their difference. The fit sees only totals, so the order of the games cannot matter.
 */

import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { type Interval, marginOfMean } from "./statistics.js";

const AVERAGE_RATING = 1500;
/** On the Elo scale, 400 points are odds of ten to one. */
const ELO_PER_UNIT = 400 / Math.LN10;
const MAX_STEPS = 200;
/** A full step of Newton's method can overshoot when it starts far from the answer. */
const LONGEST_STEP = 1;
const CLOSE_ENOUGH = 1e-9;

/** A bot's games against one opponent. A win is 1 point, and a draw is half. */
export interface Encounter {
  readonly bot: number;
  /** Absent for a fixed opponent of average rating, which is the part that a solo game plays. */
  readonly opponent?: number;
  readonly games: number;
  readonly points: number;
}

export interface Rating {
  readonly rating: number;
  /** At 95%. */
  readonly interval: Interval;
}

/** Rates bots 0 to `count - 1`. */
export function fitRatings(count: number, played: readonly Encounter[]): Rating[] {
  // One imagined draw each keeps a bot that wins or loses everything from going to infinity.
  const imagined = Array.from({ length: count }, (_, bot) => ({ bot, games: 1, points: 0.5 }));
  const { strengths, curvature } = climb(count, [...imagined, ...played]);

  // Games between bots tell only differences, so each bot is measured from the field's mean.
  const shareOfMean = played.some(({ opponent }) => opponent !== undefined) ? 1 / count : 0;
  return strengths.map((_, bot) => {
    const weights = strengths.map((_, other) => Number(other === bot) - shareOfMean);
    const rating = AVERAGE_RATING + ELO_PER_UNIT * dot(weights, strengths);
    const variance = dot(weights, solve(curvature, weights));
    const margin = marginOfMean(ELO_PER_UNIT * Math.sqrt(variance), 1);
    return { rating: tenths(rating), interval: [tenths(rating - margin), tenths(rating + margin)] };
  });
}

/** Finds the strengths that make the results most likely, by Newton's method. */
function climb(
  count: number,
  encounters: readonly Encounter[],
): { strengths: number[]; curvature: CholeskyDecomposition } {
  let strengths: number[] = new Array(count).fill(0);
  for (let steps = 1; ; steps++) {
    const { slope, curvature } = likelihoodAround(strengths, encounters);
    const step = solve(curvature, slope);
    const length = Math.max(0, ...step.map(Math.abs));
    if (length < CLOSE_ENOUGH || steps === MAX_STEPS) return { strengths, curvature };
    const scale = Math.min(1, LONGEST_STEP / length);
    strengths = strengths.map((strength, bot) => strength + scale * step[bot]);
  }
}

/** The log-likelihood's slope, and how sharply it bends: the sharper, the surer the fit. */
function likelihoodAround(
  strengths: readonly number[],
  encounters: readonly Encounter[],
): { slope: number[]; curvature: CholeskyDecomposition } {
  const slope = strengths.map(() => 0);
  const bend = strengths.map(() => strengths.map(() => 0));
  for (const { bot, opponent, games, points } of encounters) {
    const lead = strengths[bot] - (opponent === undefined ? 0 : strengths[opponent]);
    const chance = 1 / (1 + Math.exp(-lead));
    const surprise = points - games * chance;
    const information = games * chance * (1 - chance);
    slope[bot] += surprise;
    bend[bot][bot] += information;
    if (opponent === undefined) continue;
    slope[opponent] -= surprise;
    bend[opponent][opponent] += information;
    bend[bot][opponent] -= information;
    bend[opponent][bot] -= information;
  }
  return { slope, curvature: new CholeskyDecomposition(bend) };
}

function solve(matrix: CholeskyDecomposition, column: number[]): number[] {
  return matrix.solve(Matrix.columnVector(column)).to1DArray();
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** Rounding makes equal records equal ratings, to the last digit. */
function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
