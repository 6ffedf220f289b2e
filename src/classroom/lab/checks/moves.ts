/** Makes the hero and the minotaur walk, and reports each move for a check to judge. */
import { DEFAULT_SIZE } from "../../../games/minotaur/rules/default-maze.js";
import {
  DIRECTIONS,
  type Direction,
  FLOOR,
  findAll,
  HERO,
  MINOTAUR,
  neighbor,
  START,
  tileAt,
} from "../../../games/minotaur/rules/grid.js";
import type { Rows, StudentLab } from "../student-lab.js";
import { findMark, mirrored, room, transposed, walled } from "./mazes.js";

export interface Move {
  /** The call, as in `go_up()`. */
  readonly call: string;
  readonly mark: typeof HERO | typeof MINOTAUR;
  readonly before: Rows;
  readonly after: Rows;
}

const YARD = { width: 7, height: 5 };
const YARD_EXIT = [2, 3] as const;
/** A hero in each of these draws the minotaur across the exit from another side. */
const YARD_STARTS = [
  [0, 0],
  [2, 0],
  [2, 6],
  [0, 3],
  [4, 3],
  [4, 6],
] as const;
/** The straight way to the hero is barred, by the exit or by a wall. There is a way round. */
const BARRED = [
  ["s f         ", "* * ********", "*   ********"],
  ["s *         ", "* * ********", "f   ********"],
];
const YARD_CHASES = 3;
const CHASES = 4;
const CHASE_TURNS = 12;

/** The hero walks round a yard and into each wall; then the minotaur hunts it there. */
export async function* movesAmongWalls(lab: StudentLab): AsyncGenerator<Move> {
  const yard = (start: readonly [number, number]): Rows =>
    walled(room(YARD, { [START]: start, f: YARD_EXIT }));
  await lab.open(yard(YARD_STARTS[0]), "Hero");
  for (const direction of ["right", "down", "left", "up"] as const) {
    yield* walk(lab, direction, YARD.width + 1);
  }
  for (const start of YARD_STARTS) {
    for (let game = 0; game < YARD_CHASES; game++) {
      await lab.open(yard(start), "Hero", "Minotaur");
      yield* chase(lab, CHASE_TURNS);
    }
  }
}

/** The minotaur hunts the hero down a barred passage, in each of the four directions. */
export async function* movesAtBars(lab: StudentLab): AsyncGenerator<Move> {
  const passages = BARRED.flatMap((picture) => [picture, mirrored(picture)]);
  for (const picture of [...passages, ...passages.map(transposed)]) {
    for (let game = 0; game < CHASES; game++) {
      await lab.open(walled(picture), "Hero", "Minotaur");
      yield* chase(lab, CHASE_TURNS);
    }
  }
}

/** Both walk in a maze with no wall round it, with the hero at each edge in turn. */
export async function* movesAtEdges(lab: StudentLab): AsyncGenerator<Move> {
  const { width, height } = DEFAULT_SIZE;
  const starts = {
    up: [0, 9],
    down: [height - 1, 9],
    left: [6, 0],
    right: [6, width - 1],
  } as const;
  for (const direction of DIRECTIONS) {
    // With every odd column blank, the model answer could take the file for a spaced drawing.
    const open = room(DEFAULT_SIZE, { [START]: starts[direction], f: [3, 13] });
    // Most labs strip each line, so a row in the file must begin and end with a wall.
    const sides = findAll(open, FLOOR).filter(({ col }) => col === 0 || col === width - 1);
    const file = open.map((row) => row.replace(/^ | $/g, "*"));
    await lab.open(file, "Hero");
    await lab.write(sides, FLOOR);
    yield* walk(lab, direction, 2);
    for (let game = 0; game < CHASES; game++) {
      await lab.open(file, "Hero", "Minotaur");
      await lab.write(sides, FLOOR);
      yield* chase(lab, 2 * CHASE_TURNS);
    }
  }
}

async function* walk(lab: StudentLab, direction: Direction, steps: number): AsyncGenerator<Move> {
  findMark(lab.grid, HERO);
  for (let step = 0; step < steps; step++) {
    const before = lab.grid;
    yield {
      call: `${lab.moveName(direction)}()`,
      mark: HERO,
      before,
      after: await lab.move(direction),
    };
  }
}

/** The hero stands still. It ends short of the capture, which labs draw in many ways. */
export async function* chase(lab: StudentLab, turns: number): AsyncGenerator<Move> {
  findMark(lab.grid, MINOTAUR);
  for (let turn = 0; turn < turns && !isHeroInReach(lab.grid); turn++) {
    const before = lab.grid;
    yield { call: `${lab.moveName()}()`, mark: MINOTAUR, before, after: await lab.move() };
  }
}

function isHeroInReach(grid: Rows): boolean {
  const [hero] = findAll(grid, HERO);
  return (
    !hero || DIRECTIONS.some((direction) => tileAt(grid, neighbor(hero, direction)) === MINOTAUR)
  );
}
