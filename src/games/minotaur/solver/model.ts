/** A maze and its rules as tables of small numbers, which a solver can read millions of times. */
import {
  DIRECTIONS,
  type Distances,
  distancesFrom,
  downhill,
  EXIT,
  FLOOR,
  findAll,
  PathSearch,
  type Position,
  START,
} from "../rules/grid.js";
import {
  headingChoices,
  heroStep,
  type Level,
  MINOTAUR_OBSTACLES,
  minotaurStarts,
  minotaurStep,
} from "../rules/steps.js";

/** A board and a bot's maze are both of this shape. The grid must be playable. */
export interface Puzzle {
  readonly grid: readonly string[];
  readonly level: Level;
}

/** Cells are numbered by their distance from the exit, so this is the exit's number. */
export const EXIT_CELL = 0;
/** A direction's number is its place in DIRECTIONS. Their count is written out, to be inlined. */
export const WAYS: typeof DIRECTIONS.length = 4;

/** Every position that is connected to the exit, nearest first. The start and the exit count. */
export function floorCells(grid: readonly string[]): Position[] {
  const [exit] = findAll(grid, EXIT);
  const stepsTo = distancesFrom(grid, exit);
  return [exit, ...findAll(grid, START), ...findAll(grid, FLOOR)]
    .filter((position) => stepsTo(position) < Infinity)
    .sort((a, b) => stepsTo(a) - stepsTo(b));
}

export class Model {
  readonly size: number;
  readonly start: number;
  readonly minotaurStarts: readonly number[];
  /** Where a step leads, at `cell * WAYS + way`. */
  readonly heroSteps: Int32Array;
  readonly minotaurSteps: Int32Array;
  readonly #puzzle: Puzzle;
  readonly #positions: readonly Position[];
  readonly #cells = new Map<number, number>();
  readonly #stepsToExit: Distances;
  readonly #search: PathSearch;
  readonly #aims: Uint8Array[] = [];

  constructor({ grid, level }: Puzzle, positions: readonly Position[] = floorCells(grid)) {
    this.#puzzle = { grid: [...grid], level };
    this.#positions = positions;
    this.#stepsToExit = distancesFrom(grid, positions[EXIT_CELL]);
    this.#search = new PathSearch(this.#puzzle.grid, MINOTAUR_OBSTACLES);
    for (const [cell, position] of positions.entries()) this.#cells.set(this.#key(position), cell);

    const [start] = findAll(grid, START);
    this.size = positions.length;
    this.start = this.cellAt(start);
    this.minotaurStarts = minotaurStarts(grid, start).map((position) => this.cellAt(position));
    this.heroSteps = this.#tabulate(heroStep);
    this.minotaurSteps = this.#tabulate(minotaurStep);
  }

  cellAt(position: Position): number {
    const cell = this.#cells.get(this.#key(position));
    if (cell === undefined) throw new RangeError("The position is not on this maze's floor");
    return cell;
  }

  /** The next cell of the shortest path that the `shortest` bot walks. */
  towardsExit(cell: number): number {
    const [direction] = downhill(this.#stepsToExit, this.#positions[cell]);
    return this.heroSteps[cell * WAYS + DIRECTIONS.indexOf(direction)];
  }

  /** By the minotaur's cell: the ways that it may aim at `hero`, one bit each. */
  aimsAt(hero: number): Uint8Array {
    // A wanderer aims alike wherever the hero is.
    const cell = this.#puzzle.level === "wanderer" ? EXIT_CELL : hero;
    this.#aims[cell] ??= this.#findAims(this.#positions[cell]);
    return this.#aims[cell];
  }

  #findAims(hero: Position): Uint8Array {
    const { grid, level } = this.#puzzle;
    const walks = level === "hunter" ? this.#search.from(hero) : undefined;
    const aims = new Uint8Array(this.size);
    for (let cell = 0; cell < this.size; cell++) {
      for (const heading of headingChoices(grid, level, this.#positions[cell], hero, walks)) {
        aims[cell] |= 1 << DIRECTIONS.indexOf(heading);
      }
      // A minotaur that is shut in stands still whichever way it faces.
      aims[cell] ||= 1;
    }
    return aims;
  }

  #tabulate(step: typeof heroStep): Int32Array {
    const { grid } = this.#puzzle;
    return Int32Array.from(
      this.#positions.flatMap((from) =>
        DIRECTIONS.map((way) => this.cellAt(step(grid, from, way))),
      ),
    );
  }

  #key({ row, col }: Position): number {
    return row * this.#puzzle.grid[0].length + col;
  }
}

/** At `aims * WAYS + way`: the chance that an aim with those choices takes that way. */
export const AIM_CHANCES = Float64Array.from({ length: WAYS << WAYS }, (_, index) => {
  const aims = Math.floor(index / WAYS);
  const choices = DIRECTIONS.filter((_, way) => aims & (1 << way)).length;
  return aims & (1 << (index % WAYS)) ? 1 / choices : 0;
});
