/** Checks d and g: where the two begin. */
import {
  FLOOR,
  findAll,
  HERO,
  MINOTAUR,
  type Position,
  START,
  samePosition,
  tileAt,
} from "../../../games/minotaur/rules/grid.js";
import { Finding, type Rows, type StudentLab } from "../student-lab.js";
import { findMark, inside, placeOf, room, shown, sideBySide, walled } from "./mazes.js";

const HERO_STARTS = [
  [0, 0],
  [2, 9],
  [11, 18],
] as const;
/** So little floor that a minotaur which may start on the exit, or on the hero, soon does. */
const CRAMPED = walled(["s         f"]);
const MINOTAUR_STARTS = 60;

export async function checkHeroStart(lab: StudentLab): Promise<string> {
  for (const place of HERO_STARTS) {
    const before = await lab.open(walled(room(inside(), { [START]: place, f: [6, 3] })));
    const hero = onlyMark(before, await lab.construct("Hero"), HERO);
    const [start] = findAll(before, START);
    if (!start || !samePosition(hero, start)) {
      const where = start ? `the s is at ${placeOf(start)}` : "the grid has no s";
      throw new Finding(
        `Hero() put its H at ${placeOf(hero)}, and ${where}.`,
        sideBySide(before, lab.grid),
      );
    }
  }
  return `The H was on the s, in ${HERO_STARTS.length} mazes.`;
}

export async function checkMinotaurStart(lab: StudentLab): Promise<string> {
  const places = new Set<string>();
  for (let start = 0; start < MINOTAUR_STARTS; start++) {
    const before = await lab.open(CRAMPED, "Hero");
    const minotaur = onlyMark(before, await lab.construct("Minotaur"), MINOTAUR);
    const tile = tileAt(before, minotaur);
    if (tile !== FLOOR) {
      throw new Finding(
        `Minotaur() put its M on ${shown(tile)} at ${placeOf(minotaur)}, which is not floor.`,
        sideBySide(before, lab.grid),
      );
    }
    places.add(placeOf(minotaur));
  }
  if (places.size === 1) {
    throw new Finding(`The minotaur started at ${[...places]} in all of ${MINOTAUR_STARTS} runs.`);
  }
  return `In ${MINOTAUR_STARTS} runs, the minotaur always started on a floor cell, and not always in one place.`;
}

function onlyMark(before: Rows, after: Rows, mark: "H" | "M"): Position {
  const { length } = findAll(after, mark);
  if (length > 1)
    throw new Finding(`The game starts with ${length} of ${mark}.`, sideBySide(before, after));
  return findMark(after, mark);
}
