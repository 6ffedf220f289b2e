/** Check j: the program ends when the game does, and not before. */
import type { Direction } from "../../../games/minotaur/rules/grid.js";
import { Finding, type Rows, type StudentLab } from "../student-lab.js";
import { hall, transposed, walled } from "./mazes.js";
import { type Ending, Program } from "./program.js";

/** The exit is one step ahead, and the minotaur is elsewhere. */
export const NEAR_EXIT = ["sf", ...Array<string>(10).fill(" ")];
/** The minotaur is always in the way. Who walks into whom depends on where it starts. */
export const NO_WAY_PAST = ["s          f"];
const MOST_GAMES = 40;
const MOST_STEPS = 12;

const ENDINGS: readonly { ending: Ending; picture: Rows; what: string }[] = [
  { ending: "escaped", picture: NEAR_EXIT, what: "the hero reached the exit" },
  { ending: "bumped", picture: NO_WAY_PAST, what: "the hero walked into the minotaur" },
  { ending: "caught", picture: NO_WAY_PAST, what: "the minotaur caught the hero" },
];

export async function checkEndings(lab: StudentLab): Promise<string> {
  const direction = await workingDirection(lab);
  for (const { ending, picture, what } of ENDINGS) {
    const starts = new Set<string>();
    let seen: Ending | undefined;
    for (let game = 0; game < MOST_GAMES && seen !== ending; game++) {
      const played = await playStraight(lab, picture, direction);
      if (!played) throw new Finding("The keys d and s do not move the hero.", lab.printed);
      starts.add(played.start);
      seen = played.ending;
    }
    // With one start, which is for check g to report, only one kind of capture can happen.
    if (seen !== ending && starts.size > 1) {
      throw new Finding(`In ${MOST_GAMES} games the program never ended because ${what}.`);
    }
  }
  return "The program ended at the exit, and when the hero was caught.";
}

/** One direction that does not work is for check f to report. */
export async function workingDirection(lab: StudentLab): Promise<Direction> {
  const trial = await Program.start(lab, hall());
  return (await trial.step("right")) === "moved" ? "right" : "down";
}

/** Nothing, if the hero does not go that way. */
export async function playStraight(
  lab: StudentLab,
  picture: Rows,
  direction: Direction,
): Promise<{ start: string; ending: Ending; printed: string } | undefined> {
  const maze = walled(direction === "right" ? picture : transposed(picture));
  const program = await Program.start(lab, maze);
  const start = lab.grid.join();
  for (let step = 0; step < MOST_STEPS; step++) {
    const event = await program.step(direction);
    const reached = ENDINGS.find(({ ending }) => ending === event);
    if (reached) {
      if (await program.hasEnded())
        return { start, ending: reached.ending, printed: program.printed };
      throw new Finding(`The program did not stop after ${reached.what}.`, lab.printed);
    }
    if (!program.waiting) {
      throw new Finding(
        "The program ended before the hero had escaped or been caught.",
        lab.printed,
      );
    }
    if (event === "stuck") break;
  }
  return undefined;
}
