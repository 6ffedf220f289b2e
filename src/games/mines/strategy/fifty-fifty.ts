/**
 * A 50/50 is two layouts that differ by a swap which no other cell can see: every cell that could
 * tell them apart is a mine. No play wins both, so a guess that risks one of them risks nothing.
 */
import { contains, type Point, toCell, toPoint } from "../geometry.js";
import type { Census } from "../solver/census.js";
import type { Clue } from "../solver/knowledge.js";
import type { Work } from "../solver/work.js";

/** Steps from a shape's top left cell. The mines lie on `one` or on `other`. */
interface Shape {
  readonly one: readonly Point[];
  readonly other: readonly Point[];
  /** The cells that see more of one side than of the other. */
  readonly witnesses: readonly Point[];
}

const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

const SHAPES: readonly Shape[] = [
  {
    one: points([0, 0]),
    other: points([1, 0]),
    witnesses: points([-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]),
  },
  {
    one: points([0, 0]),
    other: points([0, 1]),
    witnesses: points([-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]),
  },
  {
    one: points([0, 0], [1, 1]),
    other: points([1, 0], [0, 1]),
    witnesses: points([-1, -1], [2, -1], [-1, 2], [2, 2]),
  },
];

/** A 50/50 that needs more mines than this to close it in is too unlikely to count. */
const MOST_OPEN_WITNESSES = 2;

export interface Threat {
  /** The cells of the swap. */
  readonly cells: readonly number[];
  /** The witnesses that are still unknown. Opening one rules the 50/50 out. */
  readonly witnesses: readonly number[];
  /** The chance that the game is lost to it: half the chance that it is there. */
  readonly loss: number;
}

/** The 50/50s that may be forming along the edge of what is open. */
export function findThreats(census: Census, work: Work): Threat[] {
  const { known } = census;
  const threats: Threat[] = [];
  const tried = new Set<number>();
  census.forEachGroup((cells) => {
    for (const cell of cells) {
      const { x, y } = toPoint(known.bounds, cell);
      SHAPES.forEach((shape, index) => {
        for (const step of shape.one.concat(shape.other)) {
          const corner = { x: x - step.x, y: y - step.y };
          if (!contains(known.bounds, corner)) continue;
          const key = toCell(known.bounds, corner) * SHAPES.length + index;
          if (!known.isUnknown(toCell(known.bounds, corner)) || tried.has(key)) continue;
          tried.add(key);
          const threat = threatAt(census, shape, corner, work);
          if (threat) threats.push(threat);
        }
      });
    }
  });
  return threats;
}

function threatAt(census: Census, shape: Shape, corner: Point, work: Work): Threat | undefined {
  const { known } = census;
  const place = (steps: readonly Point[]): number[] => {
    const cells: number[] = [];
    for (const step of steps) {
      const point = { x: corner.x + step.x, y: corner.y + step.y };
      if (contains(known.bounds, point)) cells.push(toCell(known.bounds, point));
    }
    return cells;
  };
  const witnesses = place(shape.witnesses).filter((cell) => !known.isMine(cell));
  const unknown = (cell: number): boolean => known.isUnknown(cell);
  if (witnesses.length > MOST_OPEN_WITNESSES || !witnesses.every(unknown)) return undefined;
  const [one, other] = [place(shape.one), place(shape.other)];
  const cells = one.concat(other);
  if (cells.length < 2 * shape.one.length || !cells.every(unknown)) return undefined;

  const mined = one.concat(witnesses);
  const clues: Clue[] = [
    { at: one[0], cells: mined, mines: mined.length },
    { at: other[0], cells: other, mines: 0 },
  ];
  const loss = census.chanceOf(clues, work);
  return loss > 0 ? { cells, witnesses, loss } : undefined;
}
