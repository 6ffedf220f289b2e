/** Checks a, b and c: the Maze class. Each returns what it saw, or throws a Finding. */
import type { Size } from "../../../core/values/checks.js";
import { DEFAULT_MAZE, DEFAULT_SIZE } from "../../../games/minotaur/rules/default-maze.js";
import { HERO, MINOTAUR, tileAt } from "../../../games/minotaur/rules/grid.js";
import { MAZE_FILE } from "../protocol.js";
import { Finding, findingIn, inCase, type Rows, type StudentLab } from "../student-lab.js";
import {
  differences,
  findMark,
  hall,
  inside,
  mirrored,
  placeOf,
  shown,
  sideBySide,
} from "./mazes.js";

const OTHER_SIZES: readonly Size[] = [
  { width: 9, height: 7 },
  { width: 11, height: 19 },
  { width: 33, height: 20 },
];
const STARTS_IN_EACH_SIZE = 5;
const UNCHANGEABLE =
  "A letter that is written to maze[row][col] does not stay there. Each row must be a list, and not a string or a copy.";

/**
 * Many labs read a file well only with a last line end, and many only without. That is for check b
 * to report, so the other checks use the kind that suits the lab.
 */
export async function chooseFileEnding(lab: StudentLab): Promise<void> {
  lab.fileEnding = "";
  await findingIn(() => lab.open(DEFAULT_MAZE));
  const isRagged = new Set(lab.grid.map((row) => row.length)).size > 1;
  if (isRagged || lab.grid.length !== DEFAULT_MAZE.length) lab.fileEnding = "\n";
}

export async function checkSingleton(lab: StudentLab): Promise<string> {
  const unmarked = await lab.open(DEFAULT_MAZE);
  await lab.write([{ row: 1, col: 2 }], HERO);
  // Its rows may be private, and only its own classes know how to mark them.
  if (differences(unmarked, lab.grid).length === 0) await markWithHero(lab);
  const marked = lab.grid;
  const { same } = await lab.examine();
  if (!same) throw new Finding("A second Maze() gave another object, and not the first one.");
  if (differences(unmarked, marked).length === 0) {
    throw new Finding(UNCHANGEABLE);
  }
  if (differences(marked, lab.grid).length > 0) {
    throw new Finding(
      "A second Maze() erased a change to the grid. Fill the grid only the first time.",
      sideBySide(marked, lab.grid),
    );
  }
  return "A second Maze() was the same object, and kept its contents.";
}

/** A Hero that fails here may only be unwritten, so the student hears of the rows first. */
async function markWithHero(lab: StudentLab): Promise<void> {
  const finding = await findingIn(() => lab.construct("Hero"));
  if (finding)
    throw new Finding(`${UNCHANGEABLE} Also, ${finding.message}`, finding.evidence, finding.fault);
}

export async function checkGrid(lab: StudentLab): Promise<string> {
  await compareWithFile(lab, DEFAULT_MAZE);
  await compareWithFile(lab, mirrored(DEFAULT_MAZE));
  const otherEnding = lab.fileEnding ? "" : "\n";
  await inCase(`In a file with ${otherEnding ? "a" : "no"} line end after its last row`, () =>
    compareWithFile(lab, DEFAULT_MAZE, otherEnding),
  );
  return "Every cell of the grid matched the file.";
}

export async function checkSizes(lab: StudentLab): Promise<string> {
  for (const size of OTHER_SIZES) await inSize(size, () => compareWithFile(lab, hall(size)));
  // What fails in the usual size too is another check's to report.
  for (const attempt of [crossHall, startMinotaurs]) {
    if (await findingIn(() => attempt(lab, DEFAULT_SIZE))) continue;
    for (const size of OTHER_SIZES) await inSize(size, () => attempt(lab, size));
  }
  return "Smaller, taller and larger mazes worked too.";
}

function inSize({ width, height }: Size, attempt: () => Promise<void>): Promise<void> {
  return inCase(`In a maze of ${height} rows and ${width} columns`, attempt);
}

async function compareWithFile(lab: StudentLab, rows: Rows, ending?: string): Promise<void> {
  const loaded = await lab.openFile(rows, ending);
  // Blanks and a line end that are kept past the last wall change no game.
  const grid = loaded.map((row) => row.trimEnd());
  const [cell] = differences(rows, grid);
  if (cell && !lab.mazePath) throw new Finding(`Maze() does not read ${MAZE_FILE}.`);
  if (cell) {
    const [has, wanted] = [grid, rows].map((it) => shown(it[cell.row]?.[cell.col]));
    throw new Finding(
      `The grid has ${has} at ${placeOf(cell)}, where the file has ${wanted}.`,
      sideBySide(rows, grid, ["The file", "The grid"]),
    );
  }
  const { length } = await lab.examine();
  if (length !== grid.length) {
    throw new Finding(
      `The maze gives its length as ${length ?? "nothing"}, and has ${grid.length} rows.`,
    );
  }
}

async function crossHall(lab: StudentLab, size: Size): Promise<void> {
  const { width, height } = inside(size);
  await lab.open(hall(size), "Hero");
  for (let step = 1; step < width; step++) await lab.move("right");
  for (let step = 1; step < height; step++) await lab.move("down");
  if (tileAt(lab.grid, { row: height, col: width }) !== HERO) {
    throw new Finding("The hero cannot walk to the far corner.", lab.grid.join("\n"));
  }
}

async function startMinotaurs(lab: StudentLab, size: Size): Promise<void> {
  for (let start = 0; start < STARTS_IN_EACH_SIZE; start++) {
    findMark(await lab.open(hall(size), "Hero", "Minotaur"), MINOTAUR);
  }
}
