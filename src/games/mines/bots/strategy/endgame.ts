/** Perfect play, when the layouts are few enough to list: tries every guess against all of them. */
import type { Knowledge } from "../../solver/counting/knowledge.js";
import type { Mines } from "../../solver/counting/layouts.js";
import { logLayoutWeights } from "../../solver/counting/mine-count.js";
import type { Work } from "../../solver/counting/work.js";
import { TOLERANCE } from "./types.js";

/** What a cell shows in a layout is its number, or this. */
const MINE = 9;

/** What is known of a set of layouts: the weight that best play wins, or a ceiling on it. */
interface Verdict {
  readonly wins: number;
  readonly exact: boolean;
}

/** A cell that can still tell some layouts from others, and the weight of those where it is safe. */
interface Move {
  readonly index: number;
  readonly safe: number;
}

export class Endgame {
  readonly #cells: readonly number[];
  /** `#shows[index][layout]`, where `index` is a place in `#cells`. */
  readonly #shows: Uint8Array[];
  readonly #weights: readonly number[];
  /** A number for each layout, so that their sum names a set of them. */
  readonly #tags: number[];
  readonly #all: number[];
  readonly #verdicts = new Map<number, Verdict>();
  readonly #work: Work;

  /** No unknown cell but `cells` may touch them. */
  constructor(known: Knowledge, cells: readonly number[], layouts: readonly Mines[], work: Work) {
    work.spend(cells.length * layouts.length);
    this.#cells = cells;
    this.#shows = tabulate(known, cells, layouts);
    this.#weights = weightsOf(known, layouts);
    this.#all = layouts.map((_, layout) => layout);
    this.#tags = this.#all.map(tagOf);
    this.#work = work;
  }

  /** The best cell, and the chance of winning from it. Undefined if no cell can reveal anything. */
  best(): { cell: number; chance: number } | undefined {
    const moves = this.#moves(this.#all, this.#indexes()).sort(safestFirst);
    if (moves.length === 0) return undefined;
    const { index, wins } = this.#bestGuess(this.#all, moves, 0);
    return { cell: this.#cells[index], chance: wins / this.#weigh(this.#all) };
  }

  /** The chance of winning if `cell` is opened first. */
  chanceFrom(cell: number): number {
    const wins = this.#open(this.#cells.indexOf(cell), this.#all, this.#indexes(), 0);
    return wins / this.#weigh(this.#all);
  }

  #indexes(): number[] {
    return this.#cells.map((_, index) => index);
  }

  /** The weight that best play wins. Any answer of at most `toBeat` is only a ceiling. */
  #solve(layouts: readonly number[], indexes: readonly number[], toBeat: number): number {
    if (layouts.length === 1) return this.#weights[layouts[0]];
    let key = 0;
    for (const layout of layouts) key += this.#tags[layout];
    const known = this.#verdicts.get(key);
    if (known && (known.exact || known.wins <= toBeat)) return known.wins;

    const wins = this.#search(layouts, indexes, toBeat);
    this.#verdicts.set(key, { wins, exact: wins > toBeat + TOLERANCE });
    return wins;
  }

  #search(layouts: readonly number[], indexes: readonly number[], toBeat: number): number {
    const total = this.#weigh(layouts);
    const moves = this.#moves(layouts, indexes, total);
    // If nothing can tell the layouts apart, all that is left is to bet on one.
    if (moves.length === 0) return Math.max(...layouts.map((layout) => this.#weights[layout]));
    const last = moves[moves.length - 1];
    if (last.safe >= total) return this.#open(last.index, layouts, indexes, toBeat);
    return this.#bestGuess(layouts, moves.sort(safestFirst), toBeat).wins;
  }

  #bestGuess(
    layouts: readonly number[],
    moves: readonly Move[],
    toBeat: number,
  ): { index: number; wins: number } {
    const indexes = moves.map(({ index }) => index);
    const best = { index: indexes[0], wins: toBeat };
    for (const { index, safe } of moves) {
      if (safe <= best.wins + TOLERANCE) break;
      const wins = this.#open(index, layouts, indexes, best.wins);
      if (wins <= best.wins + TOLERANCE) continue;
      best.index = index;
      best.wins = wins;
    }
    return best;
  }

  /** As `#solve`, but starting with one cell. */
  #open(
    index: number,
    layouts: readonly number[],
    indexes: readonly number[],
    toBeat: number,
  ): number {
    this.#work.spend(STEPS_AN_OPENING + layouts.length);
    const shows = this.#shows[index];
    const byNumber: (number[] | undefined)[] = [];
    let ceiling = 0;
    for (const layout of layouts) {
      const number = shows[layout];
      if (number === MINE) continue;
      while (byNumber.length <= number) byNumber.push(undefined);
      const same = byNumber[number];
      if (same) same.push(layout);
      else byNumber[number] = [layout];
      ceiling += this.#weights[layout];
    }
    for (const same of byNumber) {
      if (!same) continue;
      ceiling -= this.#weigh(same);
      ceiling += this.#solve(same, indexes, toBeat - ceiling);
      if (ceiling <= toBeat + TOLERANCE) break;
    }
    return ceiling;
  }

  /** Leaves out the dead cells, which can show only one number. Stops at one that is always safe. */
  #moves(layouts: readonly number[], indexes: readonly number[], total = Infinity): Move[] {
    const weights = this.#weights;
    const moves: Move[] = [];
    for (const index of indexes) {
      this.#work.spend(layouts.length);
      const shows = this.#shows[index];
      let numbers = 0;
      let safe = 0;
      for (const layout of layouts) {
        if (shows[layout] === MINE) continue;
        numbers |= 1 << shows[layout];
        safe += weights[layout];
      }
      if ((numbers & (numbers - 1)) === 0) continue;
      moves.push({ index, safe });
      if (safe >= total) break;
    }
    return moves;
  }

  #weigh(layouts: readonly number[]): number {
    let total = 0;
    for (const layout of layouts) total += this.#weights[layout];
    return total;
  }
}

const STEPS_AN_OPENING = 100;

const safestFirst = (a: Move, b: Move): number => b.safe - a.safe;

function tabulate(
  known: Knowledge,
  cells: readonly number[],
  layouts: readonly Mines[],
): Uint8Array[] {
  const table = new Uint8Array(cells.length * layouts.length);
  const shows = cells.map((_, row) =>
    table.subarray(row * layouts.length, (row + 1) * layouts.length),
  );
  const indexOf = new Map(cells.map((cell, index) => [cell, index]));
  const around = cells.map((cell) =>
    known.unknownAround(cell).map((other) => indexOf.get(other) ?? 0),
  );
  layouts.forEach((mines, layout) => {
    const indexes = mines.map((cell) => indexOf.get(cell) ?? 0);
    for (const index of indexes) for (const other of around[index]) shows[other][layout]++;
    for (const index of indexes) shows[index][layout] = MINE;
  });
  return shows;
}

/** With a secret count, a layout's weight depends on its mines. One with the fewest gets 1. */
function weightsOf(known: Knowledge, layouts: readonly Mines[]): number[] {
  const logs = logLayoutWeights(known);
  const logOf = (mines: number): number =>
    logs[known.mines.length + mines - known.bounds.mineCount.min];
  const fewest = layouts.reduce((least, { length }) => Math.min(least, length), Infinity);
  // A pocket's layouts leave out the mines elsewhere, but all have the same number.
  return layouts.map(({ length }) =>
    length === fewest ? 1 : Math.exp(logOf(length) - logOf(fewest)),
  );
}

/** 40 scrambled bits, so that thousands of tags add up exactly, and two sums all but never meet. */
function tagOf(layout: number): number {
  const scramble = (value: number): number => {
    const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (again ^ (again >>> 16)) >>> 12;
  };
  return scramble(2 * layout + 1) * 2 ** 20 + scramble(2 * layout + 2);
}
