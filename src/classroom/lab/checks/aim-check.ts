/**
 * Checks i and chase. How the minotaur aims is the student's choice, and its fields are private. But
 * in an open hall its aim shows: it turns, though the way ahead is clear, only when it has aimed again.
 */
import { allCells } from "../../../core/values/cells.js";
import { percent } from "../../../core/values/text.js";
import {
  DIRECTIONS,
  type Direction,
  FLOOR,
  findAll,
  HERO,
  MINOTAUR,
  neighbor,
  type Position,
  START,
  samePosition,
  tileAt,
} from "../../../games/minotaur/rules/grid.js";
import { aimsOnTurn, TURNS_BETWEEN_AIMS } from "../../../games/minotaur/rules/steps.js";
import type { LabScheme } from "../scheme.js";
import { Finding, type StudentLab } from "../student-lab.js";
import { findMark, inside, newMarks, room, stepsBetween, walled } from "./mazes.js";
import { chase } from "./moves.js";

const HALL = walled(room(inside(), { [START]: [5, 9], f: [11, 18] }));
/** The hero is put in each of these in turn, so that an aim that depends on it has a reason to change. */
const HERO_PLACES: readonly Position[] = [
  { row: 1, col: 10 },
  { row: 6, col: 1 },
  { row: 12, col: 10 },
  { row: 6, col: 19 },
  { row: 1, col: 1 },
];
const GAMES = 32;
const TURNS = 15;
/** Students count turns from 0 or from 1, and before or after the move. */
const HEAD_STARTS = [0, 1, 2];
/** Fewer could be every sixth turn, or a count that is never started again. */
const AIMS_IN_A_ROW = 3;
/** A minotaur that roams at random closes in with less than half of its steps. */
const CLOSING_SHARE = 2 / 3;

interface Turning {
  /** From 1. */
  readonly turn: number;
  /** Some labs aim at once when they are blocked, and count their three turns from there. */
  readonly hasMetWall: boolean;
  readonly turnsSinceBlocked: number;
}

export async function checkAim(lab: StudentLab, { aims }: LabScheme): Promise<string> {
  const all: Turning[] = [];
  for (let game = 0; game < GAMES; game++) {
    await lab.open(HALL, "Hero", "Minotaur");
    all.push(...(await turningsIn(lab, game)));
  }
  // One that goes straight on while it can shows its aim only at the walls.
  const inTheOpen = all.filter(({ hasMetWall }) => !hasMetWall);
  const seen = inTheOpen.length > 0 ? inTheOpen : all;
  if (seen.length === 0) {
    throw new Finding(
      `In ${GAMES} games the minotaur never changed direction when its way was free.`,
    );
  }
  const isEveryTurn = aims === "every-turn";
  const when = isEveryTurn ? "every turn" : "every third turn";
  const keepsTime = isEveryTurn
    ? hasRun(seen, 1)
    : hasRun(seen, TURNS_BETWEEN_AIMS) && HEAD_STARTS.some((start) => seen.every(isDue(start)));
  if (keepsTime) return `In an empty room, the minotaur chose its direction on ${when}.`;
  const turns = [...new Set(seen.map(({ turn }) => turn))].sort((a, b) => a - b);
  throw new Finding(
    `In an empty room, the minotaur chose a new direction on turns ${turns.join(", ")}. It should choose one on ${when}${isEveryTurn ? "" : ", and keep its direction in between"}.`,
  );
}

export async function checkChase(lab: StudentLab): Promise<string> {
  let [closer, steps] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    const hero = findMark(await lab.open(HALL, "Hero", "Minotaur"), HERO);
    for await (const { before, after } of chase(lab, TURNS)) {
      const [next] = newMarks(before, after, MINOTAUR);
      if (!next) continue;
      steps++;
      if (stepsBetween(next, hero) < stepsBetween(findMark(before, MINOTAUR), hero)) closer++;
    }
  }
  if (steps === 0) throw new Finding("The minotaur never moved.");
  const seen = `In an empty room, ${percent(closer / steps, 0)} of the minotaur's steps took it closer to the hero.`;
  if (closer / steps >= CLOSING_SHARE) return seen;
  throw new Finding(`${seen} To chase the hero, at least two of every three steps must do so.`);
}

function isDue(headStart: number): (turning: Turning) => boolean {
  return ({ turn, turnsSinceBlocked }) =>
    aimsOnTurn(turn + headStart) || turnsSinceBlocked === TURNS_BETWEEN_AIMS;
}

/** Whether it was seen to aim several times running, `gap` turns apart. */
function hasRun(turnings: readonly Turning[], gap: number): boolean {
  const turns = new Set(turnings.map(({ turn }) => turn));
  return [...turns].some((first) =>
    allCells(AIMS_IN_A_ROW).every((index) => turns.has(first + index * gap)),
  );
}

/** The turns of one game on which it left a heading that was clear, or set off after a stop. */
async function turningsIn(lab: StudentLab, game: number): Promise<Turning[]> {
  const turnings: Turning[] = [];
  let place = findMark(lab.grid, MINOTAUR);
  let heading: Direction | undefined;
  let [turn, blockedOn] = [0, -Infinity];
  let hasMetWall = false;
  for await (const { before, after } of chase(lab, TURNS)) {
    turn++;
    const [next = place] = newMarks(before, after, MINOTAUR);
    const step = DIRECTIONS.find((direction) => samePosition(neighbor(place, direction), next));
    const isClear = (way: Direction): boolean => tileAt(before, neighbor(place, way)) === FLOOR;
    const hasTurned = heading ? isClear(heading) && step !== heading : step && turn > 1;
    hasMetWall ||= !DIRECTIONS.every(isClear);
    if (hasTurned) turnings.push({ turn, hasMetWall, turnsSinceBlocked: turn - blockedOn });
    if (heading && !isClear(heading) && step) blockedOn = turn;
    [place, heading] = [next, step];
    await putHero(lab, HERO_PLACES[(game + turn) % HERO_PLACES.length], place);
  }
  return turnings;
}

async function putHero(lab: StudentLab, place: Position, minotaur: Position): Promise<void> {
  if (stepsBetween(place, minotaur) <= TURNS_BETWEEN_AIMS) return;
  await lab.write(findAll(lab.grid, HERO), FLOOR);
  await lab.write([place], HERO);
}
