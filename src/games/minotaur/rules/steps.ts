/** The rules of Minotaur's Maze as pure functions, shared by the game's State, the solver and the lab. */
import type { Chance, Random } from "../../../core/randomness/random.js";
import {
  DIRECTIONS,
  type Direction,
  type Distances,
  distancesFrom,
  downhill,
  EXIT,
  FLOOR,
  findAll,
  type Grid,
  neighbor,
  PathSearch,
  type Position,
  samePosition,
  tileAt,
  WALL,
} from "./grid.js";

export const LEVELS = ["wanderer", "tracker", "hunter"] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = "tracker";

export const TURNS_BETWEEN_AIMS = 3;
export const MINOTAUR_OBSTACLES: readonly string[] = [WALL, EXIT];

/** A hunter searches on every aim, so each grid keeps the memory for it. */
const huntersSearches = new WeakMap<Grid, PathSearch>();

/** Where a step takes the hero: nowhere, if a wall is in the way. */
export function heroStep(grid: Grid, hero: Position, direction: Direction): Position {
  const next = neighbor(hero, direction);
  return tileAt(grid, next) === WALL ? hero : next;
}

/** Where its heading takes the minotaur: nowhere, if a wall or the exit is in the way. */
export function minotaurStep(grid: Grid, minotaur: Position, heading: Direction | null): Position {
  return heading && isOpen(grid, minotaur, heading) ? neighbor(minotaur, heading) : minotaur;
}

/** The floor cells connected to the start. The exit counts as a way through. */
export function minotaurStarts(grid: Grid, start: Position): Position[] {
  const distanceTo = distancesFrom(grid, start);
  return findAll(grid, FLOOR).filter((position) => distanceTo(position) < Infinity);
}

export function placeMinotaur(grid: Grid, start: Position, random: Random): Position {
  return random.choice(minotaurStarts(grid, start));
}

/** The minotaur aims when it is placed, on turn 0, and again before it steps on turns 3, 6, 9... */
export function aimsOnTurn(turn: number): boolean {
  return turn % TURNS_BETWEEN_AIMS === 0;
}

/** A new heading, or null for a minotaur that is shut in. Chance is used only for a real choice. */
export function aim(
  grid: Grid,
  level: Level,
  minotaur: Position,
  hero: Position,
  chance: Chance,
): Direction | null {
  const choices = headingChoices(grid, level, minotaur, hero);
  return choices.length > 1 ? choices[chance.int(choices.length)] : (choices[0] ?? null);
}

/**
 * The headings that an aim chooses among, each equally likely. A caller that asks often about one
 * hero may pass the minotaur's `walks` to it, and spare a hunter its search.
 */
export function headingChoices(
  grid: Grid,
  level: Level,
  minotaur: Position,
  hero: Position,
  walks?: Distances,
): Direction[] {
  if (level === "tracker") {
    const wanted = alongLargerGap(minotaur, hero);
    if (isOpen(grid, minotaur, wanted)) return [wanted];
  }
  if (level === "hunter") {
    // All of these are open, because a walk avoids the minotaur's obstacles.
    const wanted = downhill(walks ?? searchBetween(grid, minotaur, hero), minotaur);
    if (wanted.length > 0) return wanted;
  }
  return DIRECTIONS.filter((direction) => isOpen(grid, minotaur, direction));
}

function alongLargerGap(from: Position, to: Position): Direction {
  const down = to.row - from.row;
  const right = to.col - from.col;
  if (Math.abs(right) >= Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

function searchBetween(grid: Grid, minotaur: Position, hero: Position): Distances {
  const search = huntersSearches.get(grid) ?? new PathSearch(grid, MINOTAUR_OBSTACLES);
  huntersSearches.set(grid, search);
  return search.from(hero, (here) => samePosition(here, minotaur));
}

function isOpen(grid: Grid, minotaur: Position, direction: Direction): boolean {
  return !MINOTAUR_OBSTACLES.includes(tileAt(grid, neighbor(minotaur, direction)));
}
