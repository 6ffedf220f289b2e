/** Layouts that fall to certain moves alone. */

import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { allCells } from "../../../core/values/cells.js";
import { describeRange } from "../formats/words.js";
import { Field } from "../rules/field.js";
import { cellsAround, type Point, toCell, toPoint } from "../rules/geometry.js";
import type { Layout } from "../rules/types.js";
import { type Bounds, Knowledge } from "./counting/knowledge.js";
import { findRegions } from "./counting/regions.js";
import { proveCertain, survey } from "./counting/survey.js";
import { unlessTooHard, Work } from "./counting/work.js";

const MAX_NO_GUESS_CELLS = 40_000;
/** For the whole search: a few seconds. */
const WORK_LIMIT = 30_000_000;
/** For one position. A board that needs more is no fun to solve, and counts as needing a guess. */
const WORK_A_POSITION = 100_000;
const STEPS_A_CELL = 5;
/** Moving mines can lead into a dead end, so after this many rounds the search starts afresh. */
const ROUNDS_A_LAYOUT = 300;

/** Lays `total` mines, solves until stuck, moves a mine out of each sticking place, and repeats. */
export function noGuessLayout(bounds: Bounds, total: number, random: Random): Layout {
  const { width, height } = checkNoGuessSize(bounds);
  if (total === 0) throw new InputError("`noGuess` needs at least one mine; raise `mines`");
  const work = new Work(WORK_LIMIT);
  const found = unlessTooHard(() => {
    for (;;) {
      const layout = tryLayout(bounds, total, random, work);
      if (layout) return layout;
    }
  });
  if (found) return found;
  throw new InputError(
    `found no ${width}x${height} board with ${describeRange(bounds.mineCount)} mines that needs no guess; lower \`mines\`, or drop \`noGuess\``,
  );
}

/** A start from which a layout needs no guess: its own, or else any blank. */
export function noGuessStart(layout: Layout & Bounds): Point {
  checkNoGuessSize(layout);
  const field = Field.of(layout);
  const work = new Work(WORK_LIMIT);
  const isNewBlank = (cell: number): boolean =>
    !field.hasMine(cell) && field.minesAround(cell) === 0 && field.open([cell]).length > 0;
  const starts = layout.start
    ? [toCell(layout, layout.start)]
    : allCells(layout.width * layout.height).filter(isNewBlank);
  const start = unlessTooHard(() =>
    starts.find((cell) => solve(layout, field, cell, work).unknownCount === 0),
  );
  if (start !== undefined) return toPoint(layout, start);
  const from = layout.start ? "its start" : "any blank that was tried";
  throw new InputError(`this board needs a guess from ${from}; drop \`noGuess\` to play it`);
}

function checkNoGuessSize(bounds: Bounds): Bounds {
  if (bounds.width * bounds.height <= MAX_NO_GUESS_CELLS) return bounds;
  throw new InputError(`\`noGuess\` is limited to ${MAX_NO_GUESS_CELLS} cells; lower \`size\``);
}

function tryLayout(bounds: Bounds, total: number, random: Random, work: Work): Layout | undefined {
  const { width, height } = bounds;
  const start = random.int(width * height);
  const zone = [start, ...cellsAround(bounds, start)];
  const allowed = allCells(width * height).filter((cell) => !zone.includes(cell));
  const mines = random.sample(allowed, total);
  const field = new Field(bounds);
  for (let round = 0; round < ROUNDS_A_LAYOUT; round++) {
    field.layMines(mines);
    const known = solve(bounds, field, start, work);
    if (known.unknownCount === 0) {
      const layout = { width, height, mines, start: toPoint(bounds, start) };
      // A board that its start clears by itself is no game.
      return field.open([start]).length + total < width * height ? layout : undefined;
    }
    const free = allowed.filter((cell) => !field.hasMine(cell));
    if (free.length === 0) return undefined;
    const unseen = free.filter((cell) => isUnseen(known, cell));
    for (const mine of minesInTheWay(known, field, random)) {
      const target = random.choice(unseen.length > 0 ? unseen : free);
      if (!mines.includes(target)) mines[mines.indexOf(mine)] = target;
    }
  }
  return undefined;
}

/** Plays certain moves from `start` until there are none. */
function solve(bounds: Bounds, field: Field, start: number, work: Work): Knowledge {
  const known = new Knowledge(bounds);
  work.spend(STEPS_A_CELL * known.cellCount);
  known.proveSafe(start);
  for (;;) {
    for (let cell = known.safeCells.pop(); cell !== undefined; cell = known.safeCells.pop()) {
      known.see(cell, field.minesAround(cell));
      known.deduce();
    }
    if (known.unknownCount === 0) return known;
    const allowance = new Work(WORK_A_POSITION);
    const result = survey(known, allowance);
    work.spend(WORK_A_POSITION - Math.max(0, allowance.left));
    if (!result || !proveCertain(known, result)) return known;
    known.deduce();
  }
}

/** A mine moved here changes no number that the solver has used. */
function isUnseen(known: Knowledge, cell: number): boolean {
  return known.isUnknown(cell) && !known.neighbors.steps(cell).some((s) => known.isOpen(cell + s));
}

/** One mine from each undecided region; if there is none, one from the wall around what is left. */
function minesInTheWay(known: Knowledge, field: Field, random: Random): number[] {
  const regions = findRegions(known.clues());
  const places =
    regions.length > 0
      ? regions.map(({ groups }) => groups.flatMap(({ cells }) => cells))
      : [known.mines.filter((cell) => known.unknownCountAround(cell) > 0)];
  return places.map((cells) => random.choice(cells.filter((cell) => field.hasMine(cell))));
}
