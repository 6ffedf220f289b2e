/** Layouts that fall to certain moves alone. */

import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { allCells } from "../../../core/values/cells.js";
import { describeRange } from "../formats/words.js";
import { Field } from "../rules/field.js";
import { cellsAround, type Point, toCell, toPoint } from "../rules/geometry.js";
import type { Difficulty, Layout } from "../rules/types.js";
import { type Bounds, Knowledge } from "./counting/knowledge.js";
import { findRegions } from "./counting/regions.js";
import { unlessTooHard, Work } from "./counting/work.js";
import { byCount, byGroups, byPairs, type Reasoning } from "./reasoning.js";

const MAX_NO_GUESS_CELLS = 40_000;
/** For the whole search: a few seconds. */
const WORK_LIMIT = 30_000_000;
/** For one position. A board that needs more is no fun to solve, and counts as needing a guess. */
const WORK_A_POSITION = 100_000;
const STEPS_A_CELL = 5;
/** Moving mines can lead into a dead end, so after this many rounds the search starts afresh. */
const ROUNDS_A_LAYOUT = 300;

/** What a solver may use when single numbers say no more, and what of that a board must need. */
interface Grade {
  /** Easiest first. One is tried only when those before it are stuck. */
  readonly allows: readonly Reasoning[];
  readonly needs: readonly Reasoning[];
}

const UNGRADED: Grade = { allows: [byCount], needs: [] };
const GRADES: Readonly<Record<Difficulty, Grade>> = {
  easy: { allows: [], needs: [] },
  medium: { allows: [byPairs], needs: [byPairs] },
  hard: { allows: [byPairs, byGroups], needs: [byGroups] },
  // The count alone may be as plain as "every mine is found", so groups are needed too.
  evil: { allows: [byPairs, byGroups, byCount], needs: [byGroups, byCount] },
};

/** Lays `total` mines, solves until stuck, moves a mine out of each sticking place, and repeats. */
export function noGuessLayout(
  bounds: Bounds,
  total: number,
  random: Random,
  difficulty?: Difficulty,
): Layout {
  const { width, height } = checkNoGuessSize(bounds);
  if (total === 0) throw new InputError("`noGuess` needs at least one mine; raise `mines`");
  const work = new Work(WORK_LIMIT);
  const found = unlessTooHard(() => {
    const { min, max } = bounds.mineCount;
    for (let mines = total; ; ) {
      const layout = tryLayout(
        bounds,
        mines,
        random,
        work,
        difficulty ? GRADES[difficulty] : UNGRADED,
      );
      if (layout) return layout;
      // Some secret counts allow no board of a grade.
      if (difficulty) mines = min + random.int(max - min + 1);
    }
  });
  if (found) return found;
  const mines = bounds.mineCount.max === 1 ? "mine" : "mines";
  const board = `${width}x${height} board with ${describeRange(bounds.mineCount)} ${mines}`;
  throw new InputError(
    difficulty
      ? `found no ${difficulty} ${board}; change \`mines\` or \`difficulty\``
      : `found no ${board} that needs no guess; lower \`mines\`, or drop \`noGuess\``,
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
    starts.find((cell) => solve(layout, field, cell, work, UNGRADED).known.unknownCount === 0),
  );
  if (start !== undefined) return toPoint(layout, start);
  const from = layout.start ? "its start" : "any blank that was tried";
  throw new InputError(`this board needs a guess from ${from}; drop \`noGuess\` to play it`);
}

function checkNoGuessSize(bounds: Bounds): Bounds {
  if (bounds.width * bounds.height <= MAX_NO_GUESS_CELLS) return bounds;
  throw new InputError(`\`noGuess\` is limited to ${MAX_NO_GUESS_CELLS} cells; lower \`size\``);
}

function tryLayout(
  bounds: Bounds,
  total: number,
  random: Random,
  work: Work,
  grade: Grade,
): Layout | undefined {
  const { width, height } = bounds;
  const start = random.int(width * height);
  const zone = [start, ...cellsAround(bounds, start)];
  const allowed = allCells(width * height).filter((cell) => !zone.includes(cell));
  const mines = random.sample(allowed, total);
  const field = new Field(bounds);
  for (let round = 0; round < ROUNDS_A_LAYOUT; round++) {
    field.layMines(mines);
    const { known, used } = solve(bounds, field, start, work, grade);
    if (known.unknownCount === 0) {
      if (!grade.needs.every((reasoning) => used.has(reasoning))) return undefined;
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

/** Plays certain moves from `start` until there are none. `used` is what opening the board took. */
function solve(
  bounds: Bounds,
  field: Field,
  start: number,
  work: Work,
  { allows }: Grade,
): { known: Knowledge; used: Set<Reasoning> } {
  const used = new Set<Reasoning>();
  const total = field.mineCount;
  const known = new Knowledge(bounds);
  work.spend(STEPS_A_CELL * known.cellCount);
  known.proveSafe(start);
  for (;;) {
    for (let cell = known.safeCells.pop(); cell !== undefined; cell = known.safeCells.pop()) {
      known.see(cell, field.minesAround(cell));
      known.deduce();
    }
    if (known.unknownCount === 0) return { known, used };
    // Mines that other mines wall in need not be found: the game is won without them.
    const isWon = known.mines.length + known.unknownCount === total;
    const reasoning = allows.find((each) => reasonWithin(each, known, work));
    if (!reasoning) return { known, used };
    if (!isWon) used.add(reasoning);
    known.deduce();
  }
}

function reasonWithin(reasoning: Reasoning, known: Knowledge, work: Work): boolean {
  const allowance = new Work(WORK_A_POSITION);
  const proved = reasoning(known, allowance);
  work.spend(WORK_A_POSITION - Math.max(0, allowance.left));
  return proved;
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
