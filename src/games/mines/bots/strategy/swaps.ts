/** Finds the places where mines could change sides without changing any number that is showing. */
import { contains, type Point, toCell, toPoint } from "../../rules/geometry.js";
import type { Knowledge } from "../../solver/counting/knowledge.js";
import type { Work } from "../../solver/counting/work.js";

/** The mines lie on `one` or on `other`. */
interface Sides<T> {
  readonly one: readonly T[];
  readonly other: readonly T[];
}

export interface Swap extends Sides<number> {
  /** The unknown cells that see more of one side than of the other. */
  readonly witnesses: readonly number[];
}

const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

/** Two in a row, two in a column, and a square, as steps from the top left cell. */
const SHAPES: readonly Sides<Point>[] = [
  { one: points([0, 0]), other: points([1, 0]) },
  { one: points([0, 0]), other: points([0, 1]) },
  { one: points([0, 0], [1, 1]), other: points([1, 0], [0, 1]) },
];

/** A swap that needs more mines than this to close it in is too unlikely to count. */
const MOST_WITNESSES = 3;
const LONGEST_CHAIN = 8;
/** A chain goes on only through a number that leaves it so few cells to choose from. */
const MOST_BRANCHES = 2;
const STEPS_A_CELL = 4;

/** The small shapes along `edge`, the cells that a clue touches. */
export function findShapes(known: Knowledge, edge: readonly number[]): Swap[] {
  return [...cornersOver(known, edge)]
    .flatMap((corner) => shapesAt(known, corner))
    .flatMap((sides) => swapOf(known, sides) ?? []);
}

/** The swaps of four cells or more that run from number to number along `edge`. */
export function findChains(known: Knowledge, edge: readonly number[], work: Work): Swap[] {
  const chains: Sides<number>[] = [];
  for (const cell of edge) growChain(known, { one: [cell], other: [] }, chains, work);
  return chains.filter(({ one }) => one.length > 1).flatMap((sides) => swapOf(known, sides) ?? []);
}

/** The top left cells of the shapes that could hold a cell of `edge`. */
function cornersOver(known: Knowledge, edge: readonly number[]): Set<number> {
  const { width } = known.bounds;
  const corners = new Set<number>();
  for (const cell of edge) {
    for (const corner of [cell, cell - 1, cell - width, cell - width - 1]) {
      if (corner >= 0 && known.isUnknown(corner)) corners.add(corner);
    }
  }
  return corners;
}

function shapesAt(known: Knowledge, corner: number): Sides<number>[] {
  const { bounds } = known;
  const { x, y } = toPoint(bounds, corner);
  const place = (step: Point): number => corner + toCell(bounds, step);
  const fits = (step: Point): boolean =>
    contains(bounds, { x: x + step.x, y: y + step.y }) && known.isUnknown(place(step));
  return SHAPES.filter(({ one, other }) => one.every(fits) && other.every(fits)).map(
    ({ one, other }) => ({ one: one.map(place), other: other.map(place) }),
  );
}

/** While a number would change, another of its cells must join the side that it sees less of. */
function growChain(
  known: Knowledge,
  sides: Sides<number>,
  found: Sides<number>[],
  work: Work,
): void {
  const { one, other } = sides;
  const cells = one.concat(other);
  work.spend(STEPS_A_CELL * cells.length);
  const upset = findAround(known, cells, (at) => known.isOpen(at) && lean(known, sides, at) !== 0);
  if (upset === undefined) {
    if (one.length === other.length) found.push(sides);
    return;
  }
  const branches = known.unknownAround(upset).filter((cell) => !cells.includes(cell));
  if (cells.length >= LONGEST_CHAIN || branches.length > MOST_BRANCHES) return;
  const joinsOther = lean(known, sides, upset) > 0;
  for (const cell of branches) {
    // A chain is grown from its first cell alone.
    if (cell < one[0]) continue;
    const longer = joinsOther ? { one, other: [...other, cell] } : { one: [...one, cell], other };
    growChain(known, longer, found, work);
  }
}

/** Undefined if a number already tells the sides apart, or too many cells still could. */
function swapOf(known: Knowledge, sides: Sides<number>): Swap | undefined {
  const cells = sides.one.concat(sides.other);
  const witnesses: number[] = [];
  const spoiler = findAround(known, cells, (cell) => {
    if (known.isMine(cell) || cells.includes(cell) || witnesses.includes(cell)) return false;
    if (lean(known, sides, cell) === 0) return false;
    return !known.isUnknown(cell) || witnesses.push(cell) > MOST_WITNESSES;
  });
  return spoiler === undefined ? { ...sides, witnesses } : undefined;
}

/** How many more cells of `one` than of `other` a cell touches. */
function lean(known: Knowledge, { one, other }: Sides<number>, cell: number): number {
  let more = 0;
  for (const step of known.neighbors.steps(cell)) {
    if (one.includes(cell + step)) more++;
    else if (other.includes(cell + step)) more--;
  }
  return more;
}

/** The first neighbor of any of `cells` that passes `test`. */
function findAround(
  known: Knowledge,
  cells: readonly number[],
  test: (cell: number) => boolean,
): number | undefined {
  for (const cell of cells) {
    for (const step of known.neighbors.steps(cell)) if (test(cell + step)) return cell + step;
  }
  return undefined;
}
