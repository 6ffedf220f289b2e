/**
 * Check i. How the minotaur aims is the student's choice, and its fields are private. But in an open
 * hall its aim shows: it turns, though the way ahead is clear, only when it has aimed again.
 */
import {
  DIRECTIONS,
  type Direction,
  FLOOR,
  MINOTAUR,
  neighbor,
  type Position,
  START,
  samePosition,
  tileAt,
} from "../../../games/minotaur/rules/grid.js";
import { aimsOnTurn } from "../../../games/minotaur/rules/steps.js";
import { Finding, type StudentLab } from "../student-lab.js";
import { findMark, inside, newMarks, room, walled } from "./mazes.js";
import { chase } from "./moves.js";

/** The hero stands clear of the walls, so that the minotaur can overshoot and turn back. */
const HALLS = [2, 3, 8, 9].flatMap((row) =>
  [2, 4, 14, 16].map((col) => walled(room(inside(), { [START]: [row, col], f: [11, 18] }))),
);
const GAMES = 32;
const TURNS = 15;
/** Students count turns from 0 or from 1, and before or after the move. */
const HEAD_STARTS = [0, 1, 2];
/** Fewer could be every sixth turn, or a count that is never started again. */
const AIMS_IN_A_ROW = 3;

interface Turning {
  /** From 1. */
  readonly turn: number;
  /** Some labs aim at once when they are blocked, and count their three turns from there. */
  readonly hasMetWall: boolean;
  readonly hadStopped: boolean;
}

export async function checkAim(lab: StudentLab): Promise<string> {
  const all: Turning[] = [];
  for (let game = 0; game < GAMES; game++) {
    await lab.open(HALLS[game % HALLS.length], "Hero", "Minotaur");
    all.push(...(await turningsIn(lab)));
  }
  // One that aims to go on while it can shows its aim only by when it leaves a wall.
  const onTheMove = all.filter(({ hadStopped }) => !hadStopped);
  const seen = onTheMove.length > 0 ? onTheMove : all.map((it) => ({ ...it, hasMetWall: false }));
  if (seen.length === 0) {
    throw new Finding(
      `In ${GAMES} games the minotaur never changed direction by itself, so it does not aim again.`,
    );
  }
  if (!HEAD_STARTS.some((headStart) => keepsTime(seen, headStart))) {
    const turns = [...new Set(seen.map(({ turn }) => turn))].sort((a, b) => a - b);
    throw new Finding(
      `In an open hall, the minotaur chose a new direction on turns ${turns.join(", ")}. It should aim on every third turn, and keep its direction in between.`,
    );
  }
  return "In an open hall, the minotaur chose its direction on every third turn.";
}

function keepsTime(turnings: readonly Turning[], headStart: number): boolean {
  const due = Array.from({ length: TURNS }, (_, index) => index + 1).filter((turn) =>
    aimsOnTurn(turn + headStart),
  );
  const isRun = (turns: number[]): boolean =>
    turns.length === AIMS_IN_A_ROW && turns.every((it) => turnings.some(({ turn }) => turn === it));
  return (
    turnings.every(({ turn, hasMetWall }) => hasMetWall || due.includes(turn)) &&
    due.some((_, index) => isRun(due.slice(index, index + AIMS_IN_A_ROW)))
  );
}

/** The turns of one game on which it left a heading that was clear, or set off after a stop. */
async function turningsIn(lab: StudentLab): Promise<Turning[]> {
  const turnings: Turning[] = [];
  let place: Position = findMark(lab.grid, MINOTAUR);
  let heading: Direction | undefined;
  let turn = 0;
  let hasMetWall = false;
  for await (const { before, after } of chase(lab, TURNS)) {
    turn++;
    const [next = place] = newMarks(before, after, MINOTAUR);
    const step = DIRECTIONS.find((direction) => samePosition(neighbor(place, direction), next));
    const isClear = (way: Direction): boolean => tileAt(before, neighbor(place, way)) === FLOOR;
    const hasTurned = heading ? isClear(heading) && step !== heading : step && turn > 1;
    if (hasTurned) turnings.push({ turn, hasMetWall, hadStopped: !heading });
    hasMetWall ||= !DIRECTIONS.every(isClear);
    [place, heading] = [next, step];
  }
  return turnings;
}
