/** How the board's mine count ties the regions to each other, and to the cells that no clue touches. */
import type { Range } from "../../../../core/values/checks.js";
import { share } from "./diagram.js";
import type { Knowledge } from "./knowledge.js";
import { fromLog, largest, logChooseRow, logOfSum, TINY } from "./logarithms.js";
import type { Work } from "./work.js";

/** With less weight than this in all, raising the smallest to TINY may have moved the odds. */
const LEAST_EXACT_TOTAL = 1e-55;

/** Weights by a number of mines: `weights[0]` is for `least` mines. */
export interface Spread {
  readonly least: number;
  /** Each is the true weight, times `odds ** mines`, over `exp(logScale)`. */
  readonly weights: readonly number[];
  readonly logScale: number;
}

export interface Weighing {
  readonly logWeight: number;
  readonly exact: boolean;
  /** By region, in step with its spread: the chance that it holds so many mines. */
  readonly chances: readonly (readonly number[])[];
  readonly outsideRisk: number;
}

/**
 * The odds of a mine on an average unknown cell. Counting each mine at these odds changes no
 * result, but keeps the weights of likely counts close together, however large the board.
 */
export function averageOdds({ bounds, mines, unknownCount }: Knowledge): number {
  const { min, max } = bounds.mineCount;
  const left = Math.min(Math.max((min + max) / 2 - mines.length, 0), unknownCount);
  return (left + 0.5) / (unknownCount - left + 0.5);
}

/** `counts[i]` layouts have `least + i` mines. */
export function spreadOf(least: number, counts: readonly number[], odds: number): Spread {
  const logOdds = Math.log(odds);
  const logs = counts.map((count, more) => Math.log(count) + (least + more) * logOdds);
  const logScale = largest(logs);
  return { least, weights: logs.map((log) => fromLog(log - logScale)), logScale };
}

/**
 * The logarithm of one layout's weight, by its mines beyond the fewest. Each count is as likely as
 * any other, and shares its weight among the layouts that the first move allows.
 */
export function logLayoutWeights(known: Knowledge): number[] {
  const { min, max } = known.bounds.mineCount;
  if (min === max) return [0];
  const rows = [...clearedByFirstMove(known)].map(([cleared, places]) =>
    logChooseRow(known.cellCount - cleared, min, max).map((log) => Math.log(places) - log),
  );
  const logs = rows.reduce((sums, row) => sums.map((sum, more) => logOfSum(sum, row[more])));
  return logs.map((log) => log - logs[0]);
}

/** By the number of cells that it kept clear of mines: in how many places it may have been. */
function clearedByFirstMove({ bounds, firstCells, neighbors }: Knowledge): Map<number, number> {
  const first = bounds.start ? "safe" : (bounds.first ?? "any");
  if (first === "any" || firstCells.length === 0) return new Map([[0, 1]]);
  if (first === "safe") return new Map([[1, 1]]);
  const places = new Map<number, number>();
  for (const cell of firstCells) {
    const cleared = 1 + neighbors.steps(cell).length;
    places.set(cleared, (places.get(cleared) ?? 0) + 1);
  }
  return places;
}

/** The weight of all that lies outside the regions, by the number of mines inside them. */
export class Outside {
  readonly cells: number;
  readonly least: number;
  readonly logScale: number;
  readonly weights: number[] = [];
  /** In step with `weights`: the mean number of mines outside. */
  readonly meanMines: number[] = [];

  readonly odds: number;

  /** `span` is the mines that the regions can hold. */
  constructor(known: Knowledge, cells: number, span: Range, odds: number, work: Work) {
    const { min: least, max: most } = span;
    const { min, max } = known.bounds.mineCount;
    const proved = known.mines.length;
    const fewest = Math.max(0, min - proved - most);
    const logWays = logChooseRow(cells, fewest, Math.min(cells, max - proved - least));
    const logShares = logLayoutWeights(known);
    const logOdds = Math.log(odds);
    work.spend((most - least + 1) * (max - min + 1));

    const logs: number[] = [];
    for (let inside = least; inside <= most; inside++) {
      const from = Math.max(0, min - proved - inside);
      const terms: number[] = [];
      for (let mines = from; mines <= Math.min(cells, max - proved - inside); mines++) {
        const logShare = logShares[proved + inside + mines - min];
        terms.push(logWays[mines - fewest] + logShare);
      }
      const top = largest(terms);
      let sum = 0;
      let extra = 0;
      for (let more = 0; more < terms.length; more++) {
        const weight = fromLog(terms[more] - top);
        sum += weight;
        extra += weight * more;
      }
      logs.push(top + Math.log(sum) - inside * logOdds);
      this.meanMines.push(sum > 0 ? from + extra / sum : 0);
    }
    this.cells = cells;
    this.odds = odds;
    this.least = least;
    this.logScale = largest(logs);
    for (const log of logs) this.weights.push(fromLog(log - this.logScale));
  }
}

/** Undefined if no choice of counts adds up. */
export function weigh(
  spreads: readonly Spread[],
  outside: Outside,
  work: Work,
): Weighing | undefined {
  // Forwards: `before[i]` weighs the regions before the i-th, by their mines beyond the least.
  const before = [[1]];
  let logWeight = outside.logScale;
  let skipped = -outside.least;
  for (const { least, weights, logScale } of spreads) {
    const last = before[before.length - 1];
    work.spend(last.length * weights.length);
    const next = weights.length === 1 ? last : convolve(last, weights);
    logWeight += logScale + (next === last ? 0 : Math.log(rescale(next)));
    skipped += least;
    before.push(next);
  }

  const inside = before[spreads.length];
  let after = outside.weights.slice(skipped, skipped + inside.length);
  let total = 0;
  let mined = 0;
  let clear = 0;
  for (let more = 0; more < inside.length; more++) {
    const weight = inside[more] * after[more];
    total += weight;
    mined += weight * outside.meanMines[skipped + more];
    clear += weight * (outside.cells - outside.meanMines[skipped + more]);
  }
  if (!(total > 0)) return undefined;

  // Backwards: `after` weighs all that follows a region, by the mines up to and including it.
  const chances = spreads.map(() => CERTAIN);
  for (let index = spreads.length - 1; index >= 0; index--) {
    const { weights } = spreads[index];
    if (weights.length === 1) continue;
    const own = correlate(before[index], after);
    for (let more = 0; more < own.length; more++) own[more] *= weights[more];
    rescale(own);
    chances[index] = own;
    after = correlate(weights, after);
    rescale(after);
  }
  return {
    logWeight: logWeight + Math.log(total),
    exact: total >= LEAST_EXACT_TOTAL,
    chances,
    outsideRisk: share(mined, clear),
  };
}

const CERTAIN: readonly number[] = [1];

/** The weights of the sum of two counts. */
function convolve(first: readonly number[], second: readonly number[]): number[] {
  const sums: number[] = [];
  for (let sum = 0; sum < first.length + second.length - 1; sum++) {
    let weight = 0;
    const last = Math.min(sum, second.length - 1);
    for (let part = Math.max(0, sum - first.length + 1); part <= last; part++) {
      weight += first[sum - part] * second[part];
    }
    sums.push(weight);
  }
  return sums;
}

/** Given the weights of one count and of a sum, those of the count that makes up the difference. */
function correlate(parts: readonly number[], sums: readonly number[]): number[] {
  const others: number[] = [];
  for (let other = 0; other + parts.length <= sums.length; other++) {
    let weight = 0;
    for (let part = 0; part < parts.length; part++) weight += parts[part] * sums[part + other];
    others.push(weight);
  }
  return others;
}

/** Makes the weights add up to 1, and returns what they added up to. */
function rescale(weights: number[]): number {
  let total = 0;
  for (const weight of weights) total += weight;
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] > 0) weights[index] = Math.max(weights[index] / total, TINY);
  }
  return total;
}
