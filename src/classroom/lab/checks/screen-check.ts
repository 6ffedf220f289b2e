/** The check screen: what a person sees of the program. Any wording and any signs pass. */
import { DEFAULT_SIZE } from "../../../games/minotaur/rules/default-maze.js";
import { type Direction, findAll, HERO } from "../../../games/minotaur/rules/grid.js";
import { Finding, type Rows, type StudentLab } from "../student-lab.js";
import { NEAR_EXIT, NO_WAY_PAST, playStraight, workingDirection } from "./ending-check.js";
import { transposed, walled } from "./mazes.js";
import { Program } from "./program.js";

/** The hero has a passage of its own. The minotaur seldom starts there, and mostly cannot get in. */
const SAFE_WALK = ["s   f", "", ...Array<string>(10).fill(" ".repeat(12))];
const STEPS = 2;
const MOST_GAMES = 10;
const WRONG_KEY = "x";

export async function checkScreen(lab: StudentLab): Promise<string> {
  const direction = await workingDirection(lab);
  const maze = walled(direction === "right" ? SAFE_WALK : transposed(SAFE_WALK));
  for (let game = 0; game < MOST_GAMES; game++) if (await watchWalk(lab, maze, direction)) break;
  const win = wordsIn((await playStraight(lab, NEAR_EXIT, direction))?.printed);
  const loss = wordsIn((await playStraight(lab, NO_WAY_PAST, direction))?.printed);
  if (win === loss) throw new Finding("The program ends with the same words for a win and a loss.");
  return "The program drew the maze on each turn, survived a wrong key, and told a win from a loss.";
}

/** Returns false if the minotaur cut the walk short. */
async function watchWalk(lab: StudentLab, maze: Rows, direction: Direction): Promise<boolean> {
  const program = await Program.start(lab, maze);
  let last = "";
  for (let step = 0; step < STEPS; step++) {
    if ((await program.step(direction)) !== "moved" || !program.waiting) return false;
    const drawing = program.printed
      .split("\n")
      .filter(({ length }) => length >= DEFAULT_SIZE.width);
    if (drawing.length < DEFAULT_SIZE.height || drawing.join() === last) {
      throw new Finding("The program does not draw the maze after each move.", program.printed);
    }
    last = drawing.join();
  }
  await program.type(WRONG_KEY);
  if (program.waiting) return true;
  if (findAll(lab.grid, HERO).length === 0) return false;
  throw new Finding(`The program ended when it was given the wrong key ${WRONG_KEY}.`, lab.printed);
}

/** Without the maze's own letters. */
function wordsIn(printed = ""): string {
  const words = printed.match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !/^[sfHM]+$/.test(word)).join(" ");
}
