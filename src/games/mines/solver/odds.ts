/** The chance of a mine on every hidden tile, from what a player sees. */

import { InputError, quote } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkInteger, checkSize } from "../../../core/values/checks.js";
import { columnAndRow, describeRange, listed } from "../formats/words.js";
import { type Point, toCell, toPoint } from "../rules/geometry.js";
import type { Tile } from "../rules/types.js";
import { findConflict } from "./counting/conflict.js";
import { type Bounds, Knowledge } from "./counting/knowledge.js";
import { diagramOf } from "./counting/part.js";
import { findRegions, type Region } from "./counting/regions.js";
import { riskMap, type Survey, survey, WORK_LIMIT } from "./counting/survey.js";
import { unlessTooHard, Work } from "./counting/work.js";

/** The part of a View that the solver reads. Marks may be wrong, so they count as hidden. */
export interface Sight {
  /** `tiles[y][x]` */
  readonly tiles: readonly (readonly Tile[])[];
  /** Tiles to take as mines without proof, such as one that a loss exposed. */
  readonly knownMines?: readonly Point[];
  /** Where a first move that was an opening was made. Without it, any open blank is as likely. */
  readonly firstOpened?: Point;
}

export interface Odds {
  /** False if the position is past the work limit. A 0 or a 1 is exact even then. */
  readonly exact: boolean;
  /** `probabilities[y][x]`: the chance of a mine, or null for an open tile. */
  readonly probabilities: (number | null)[][];
}

/** Throws an InputError that names the clues in conflict, if no layout fits. */
export function mineOdds(field: Bounds, view: Sight): Odds {
  return oddsOf(study(field, view));
}

/** A position with all its risks worked out. */
export interface Study {
  readonly known: Knowledge;
  readonly survey: Survey;
  /** By cell. */
  readonly risks: Float64Array;
}

export function study(field: Bounds, view: Sight): Study {
  const known = knowledgeOf(field, view);
  known.deduce();
  const result = known.brokenClue === undefined ? survey(known, new Work(WORK_LIMIT)) : undefined;
  if (!result) throw new InputError(`no layout fits: ${describeConflict(known, view)}`);
  return { known, survey: result, risks: riskMap(known, result) };
}

export function oddsOf({ known, survey, risks }: Study): Odds {
  const { width, height } = known.bounds;
  const columns = allCells(width);
  const riskAt = (cell: number): number | null => (known.isOpen(cell) ? null : risks[cell]);
  return {
    exact: survey.census !== undefined,
    probabilities: allCells(height).map((y) => columns.map((x) => riskAt(y * width + x))),
  };
}

/** What is in sight, with nothing deduced yet. */
export function knowledgeOf(field: Bounds, view: Sight): Knowledge {
  const { tiles, knownMines = [] } = view;
  const { width, height, mineCount } = field;
  checkSize(field);
  checkInteger("the mine count", mineCount.min, 0, width * height);
  checkInteger("the top of the mine count", mineCount.max, mineCount.min, width * height);
  if (tiles.length !== height || tiles.some((row) => row.length !== width)) {
    throw new InputError(`the tiles must be ${height} rows of ${width}, as the field's size says`);
  }
  const known = new Knowledge(field);
  tiles.forEach((row, y) => {
    row.forEach((tile, x) => {
      if (tile === "hidden" || tile === "marked") return;
      if (Number.isInteger(tile) && tile >= 0 && tile <= 8) known.see(y * width + x, tile);
      else throw new InputError(`a tile is "hidden", "marked" or 0 to 8, not ${quote(tile)}`);
    });
  });
  for (const point of knownMines) known.proveMine(toCell(field, point));
  if (field.first === "opening" && mineCount.min < mineCount.max) {
    known.firstCells = placesOfOpening(field, view);
  }
  return known;
}

function placesOfOpening(field: Bounds, { tiles, firstOpened }: Sight): number[] {
  const shown = tiles.flat();
  const places = firstOpened ? [toCell(field, firstOpened)] : allCells(shown.length);
  const blanks = places.filter((cell) => shown[cell] === 0);
  if (blanks.length > 0 || shown.every((tile) => typeof tile !== "number")) return blanks;
  const fault = firstOpened ? `${columnAndRow(firstOpened)} is no blank` : "no blank is open";
  throw new InputError(`the first move cannot have been an opening: ${fault}`);
}

/** "the 2 at 3,4" */
export function nameClue(view: Sight, point: Point, name = columnAndRow): string {
  return `the ${view.tiles[point.y][point.x]} at ${name(point)}`;
}

function describeConflict(known: Knowledge, view: Sight): string {
  const { bounds, brokenClue } = known;
  const work = new Work(WORK_LIMIT);
  const near = brokenClue === undefined ? brokenRegion(known, work) : [brokenClue];
  work.refill();
  if (!near) return describeCountConflict(known, work);
  const clues = unlessTooHard(() => findConflict(knowledgeOf(bounds, view), near, [], work));
  const cells = clues?.map(({ at }) => at) ?? near;
  const names = listed(cells, (cell) => nameClue(view, toPoint(bounds, cell)));
  if (!clues) return `the numbers around ${names} cannot all be right (column, row)`;
  return `${names} ${cells.length === 1 ? "cannot be" : "cannot all be"} right (column, row)`;
}

/** The clues of a region that no layout fits. */
function brokenRegion(known: Knowledge, work: Work): number[] | undefined {
  const regions = findRegions(known.clues()).sort((a, b) => a.groups.length - b.groups.length);
  const isBroken = (region: Region): boolean => diagramOf(region, work).ends.length === 0;
  const broken = unlessTooHard(() => regions.find(isBroken));
  return broken?.clues.map(({ at }) => at);
}

function describeCountConflict(known: Knowledge, work: Work): string {
  let least = known.mines.length;
  let most = least + known.unknownCount;
  // Each region that is counted narrows the bounds, which hold even if the work runs out.
  unlessTooHard(() => {
    for (const region of findRegions(known.clues())) {
      const mines = diagramOf(region, work).ends.map((end) => end.mines);
      least += Math.min(...mines);
      most -= region.groups.reduce((sum, { cells }) => sum + cells.length, 0) - Math.max(...mines);
    }
  });
  const { mineCount } = known.bounds;
  const given = `the mine count is ${describeRange(mineCount)}`;
  if (least > mineCount.max) return `${given}, but the numbers need at least ${least}`;
  if (most < mineCount.min) return `${given}, but the numbers leave room for only ${most}`;
  return `${given}, and no way to meet the numbers uses that many`;
}
