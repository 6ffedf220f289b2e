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
const HALLS = [
  [3, 3],
  [8, 15],
  [3, 15],
  [8, 3],
].map(([row, col]) => walled(room(inside(), { [START]: [row, col], f: [11, 18] })));
const GAMES = 32;
const TURNS = 15;
/** Students count turns from 0 or from 1, and before or after the move. */
const HEAD_STARTS = [0, 1, 2];
/** Fewer could be every sixth turn, or a count that is never started again. */
const AIMS_IN_A_ROW = 3;

export async function checkAim(lab: StudentLab): Promise<string> {
  const seen = new Set<number>();
  for (let game = 0; game < GAMES; game++) {
    await lab.open(HALLS[game % HALLS.length], "Hero", "Minotaur");
    for (const turn of await freeTurnings(lab)) seen.add(turn);
  }
  if (seen.size === 0) {
    throw new Finding(
      `In ${GAMES} games the minotaur never changed direction while its way was clear, so it does not aim again.`,
    );
  }
  const turnings = [...seen].sort((a, b) => a - b);
  const account = `With its way clear, the minotaur changed direction on turns ${turnings.join(", ")}`;
  if (!HEAD_STARTS.some((headStart) => keepsTime(turnings, headStart))) {
    throw new Finding(
      `${account}. It should aim on every third turn, and keep its direction in between.`,
    );
  }
  return `${account}, and on no other.`;
}

function keepsTime(turnings: readonly number[], headStart: number): boolean {
  const due = Array.from({ length: TURNS }, (_, index) => index + 1).filter((turn) =>
    aimsOnTurn(turn + headStart),
  );
  const isRun = (turns: number[]): boolean =>
    turns.length === AIMS_IN_A_ROW && turns.every((turn) => turnings.includes(turn));
  return (
    turnings.every((turn) => due.includes(turn)) &&
    due.some((_, index) => isRun(due.slice(index, index + AIMS_IN_A_ROW)))
  );
}

/** The turns of one game, from 1, on which it left its heading though it could have gone on. */
async function freeTurnings(lab: StudentLab): Promise<number[]> {
  const turnings: number[] = [];
  let place: Position = findMark(lab.grid, MINOTAUR);
  let heading: Direction | undefined;
  let turn = 0;
  for await (const { before, after } of chase(lab, TURNS)) {
    turn++;
    const [next = place] = newMarks(before, after, MINOTAUR);
    const step = DIRECTIONS.find((direction) => samePosition(neighbor(place, direction), next));
    const wasClear = heading && tileAt(before, neighbor(place, heading)) === FLOOR;
    if (wasClear && step !== heading) turnings.push(turn);
    [place, heading] = [next, step];
  }
  return turnings;
}
