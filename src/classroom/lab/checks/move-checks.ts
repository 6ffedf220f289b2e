/** Checks e, f, h and edge: what one move does. */
import {
  type Direction,
  EXIT,
  FLOOR,
  findAll,
  HERO,
  MINOTAUR,
  neighbor,
  START,
  tileAt,
  WALL,
} from "../../../games/minotaur/rules/grid.js";
import { Finding, findingIn, inCase, type StudentLab } from "../student-lab.js";
import {
  differences,
  findMark,
  inside,
  newMarks,
  placeOf,
  room,
  shown,
  sideBySide,
  stepsBetween,
  walled,
} from "./mazes.js";
import { type Move, movesAmongWalls, movesAtBars, movesAtEdges } from "./moves.js";
import { KEYS, Program } from "./program.js";

const ROUND_TRIP: readonly Direction[] = ["down", "right", "up", "left"];
const OPEN_GROUND = walled(room(inside(), { [START]: [3, 3], f: [11, 18] }));
/** The minotaur may end a game before all four keys are tried. */
const GAMES_FOR_KEYS = 5;

export async function checkWalls(lab: StudentLab): Promise<string> {
  await judgeMoves(movesAmongWalls(lab), trespass);
  for await (const move of movesAtBars(lab)) refuse(move, trespass(move));
  return "Nobody walked through a wall, and the minotaur never stepped on the exit.";
}

export async function checkEdges(lab: StudentLab): Promise<string> {
  await inCase("At the edge of a maze with no outer wall", async () => {
    for await (const move of movesAtEdges(lab)) refuse(move, trespass(move) ?? vanishing(move));
  });
  return "In a maze with no outer wall, nobody left the grid.";
}

export async function checkMarks(lab: StudentLab): Promise<string> {
  const count = await judgeMoves(movesAmongWalls(lab), untidiness);
  return `Each of ${count} moves left a space behind, and added one letter.`;
}

export async function checkDirections(lab: StudentLab): Promise<string> {
  let hero = findMark(await lab.open(OPEN_GROUND, "Hero"), HERO);
  for (const direction of ROUND_TRIP) {
    const before = lab.grid;
    const target = neighbor(hero, direction);
    if (tileAt(await lab.move(direction), target) !== HERO) {
      throw new Finding(
        `${lab.moveName(direction)}() did not take the hero from ${placeOf(hero)} to ${placeOf(target)}.`,
        sideBySide(before, lab.grid),
      );
    }
    hero = target;
  }
  // A program that does not run at all is for check j to report.
  let misread: Direction | undefined;
  await findingIn(async () => {
    misread = await findMisreadKey(lab);
  });
  if (!misread) return "The hero went down, right, up and left.";
  throw new Finding(
    `In the program, the key ${KEYS[misread]} does not move the hero ${misread}.`,
    lab.printed,
  );
}

async function findMisreadKey(lab: StudentLab): Promise<Direction | undefined> {
  for (let game = 0; game < GAMES_FOR_KEYS; game++) {
    const program = await Program.start(lab, OPEN_GROUND);
    for (const direction of ROUND_TRIP) {
      const event = await program.step(direction);
      if (event === "stuck") return direction;
      if (event !== "moved" || !program.waiting) break;
      if (direction === ROUND_TRIP.at(-1)) return undefined;
    }
  }
  return undefined;
}

/** Returns the number of moves. A walker that never moves breaks no rule, but earns no mark. */
async function judgeMoves(
  moves: AsyncIterable<Move>,
  faultOf: (move: Move) => string | undefined,
): Promise<number> {
  const idle = new Set([HERO, MINOTAUR]);
  let count = 0;
  for await (const move of moves) {
    refuse(move, faultOf(move));
    if (differences(move.before, move.after).length > 0) idle.delete(move.mark);
    count++;
  }
  if (idle.size > 0) throw new Finding(`The ${idle.has(HERO) ? "hero" : "minotaur"} never moved.`);
  return count;
}

function refuse({ call, before, after }: Move, fault: string | undefined): void {
  if (fault) throw new Finding(`${call} ${fault}.`, sideBySide(before, after));
}

function trespass({ mark, before, after }: Move): string | undefined {
  for (const cell of differences(before, after)) {
    const tile = tileAt(before, cell);
    if (tile === WALL) return `went into the wall at ${placeOf(cell)}`;
    if (tile === EXIT && mark === MINOTAUR) return `stepped on the exit at ${placeOf(cell)}`;
  }
  const old = findAll(before, mark);
  const leap = newMarks(before, after, mark).find(
    (cell) => old.length > 0 && old.every((from) => stepsBetween(from, cell) > 1),
  );
  return leap && `jumped from ${placeOf(old[0])} to ${placeOf(leap)}`;
}

function vanishing({ mark, after }: Move): string | undefined {
  return findAll(after, mark).length === 0 ? `took the ${mark} off the grid` : undefined;
}

function untidiness({ mark, before, after }: Move): string | undefined {
  const { length } = findAll(after, mark);
  if (length !== 1)
    return `left ${length ? `${length} letters` : "no"} ${mark} in the maze, but there must be one`;
  for (const cell of differences(before, after)) {
    const tile = after[cell.row]?.[cell.col];
    const wasLeft = tileAt(before, cell) === mark;
    if (wasLeft && tile !== FLOOR) return `left ${shown(tile)} behind at ${placeOf(cell)}`;
    if (!wasLeft && tile !== mark) return `also changed ${placeOf(cell)}, to ${shown(tile)}`;
  }
  return undefined;
}
