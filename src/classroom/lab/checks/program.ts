/** Plays a student's main program by its keys. It reads the maze, and none of the program's words. */
import {
  type Direction,
  EXIT,
  findAll,
  HERO,
  MINOTAUR,
  neighbor,
  type Position,
  tileAt,
} from "../../../games/minotaur/rules/grid.js";
import { Finding, type Rows, type StudentLab } from "../student-lab.js";
import { differences, findMark, stepsBetween } from "./mazes.js";

export const KEYS: Readonly<Record<Direction, string>> = {
  up: "w",
  down: "s",
  left: "a",
  right: "d",
};
/** A title screen may want Enter, or a name. */
const OPENING_PROMPTS = 3;

/** "bumped" is the hero walking into the minotaur, and "caught" the other way round. */
export type Ending = "escaped" | "bumped" | "caught";

type Event = Ending | "moved" | "stuck";

const lowerCase = (key: string): string => key;
const upperCase = (key: string): string => key.toUpperCase();

export class Program {
  /** Whether it is asking for a line. */
  waiting = true;
  /** What it printed in answer to the last step. */
  printed = "";
  readonly #lab: StudentLab;
  #hero: Position;
  /** Tried in turn until one works. It may take one letter case, or first ask for something else. */
  #spellings = [lowerCase, upperCase, lowerCase, upperCase];
  #movePrompt = "";

  private constructor(lab: StudentLab) {
    this.#lab = lab;
    this.#hero = findMark(lab.grid, HERO);
  }

  static async start(lab: StudentLab, maze: Rows): Promise<Program> {
    await lab.open(maze);
    let waiting = await lab.runProgram();
    const hasBegun = (): boolean => findAll(lab.grid, HERO).length > 0;
    for (let prompt = 0; prompt < OPENING_PROMPTS && waiting && !hasBegun(); prompt++) {
      waiting = await lab.runProgram("");
    }
    if (!waiting) throw new Finding("The program ended without asking for a move.", lab.printed);
    return new Program(lab);
  }

  async step(direction: Direction): Promise<Event> {
    const before = this.#lab.grid;
    let event: Event = "stuck";
    this.#movePrompt = this.#prompt();
    this.printed = "";
    for (const spell of this.#spellings) {
      await this.type(spell(KEYS[direction]));
      this.printed = this.#lab.printed || this.printed;
      event = await this.#readEvent(before, neighbor(this.#hero, direction));
      if (event === "moved") this.#spellings = [spell];
      const wasTaken = event !== "stuck" && differences(before, this.#lab.grid).length > 0;
      if (wasTaken || !this.waiting) break;
    }
    return event;
  }

  async type(line: string): Promise<void> {
    this.waiting = await this.#lab.runProgram(line);
  }

  /** Whether the game is over. One last question, such as "Play again?", is allowed. */
  async hasEnded(): Promise<boolean> {
    if (this.waiting && this.#prompt() !== this.#movePrompt) {
      await this.type("n");
      this.printed += this.#lab.printed;
    }
    return !this.waiting;
  }

  async #readEvent(before: Rows, target: Position): Promise<Event> {
    if (tileAt(before, target) === EXIT) return "escaped";
    if (tileAt(before, target) === MINOTAUR) return "bumped";

    const { grid } = this.#lab;
    const minotaurs = findAll(grid, MINOTAUR);
    if (findAll(grid, HERO).length === 0) return "caught";
    if (tileAt(grid, target) === MINOTAUR && !this.waiting) return "caught";
    if (tileAt(grid, target) !== HERO) return "stuck";
    this.#hero = target;
    // Some labs do not draw a capture: the game just ends, with the two side by side.
    const isBeside =
      minotaurs.length === 0 || minotaurs.some((place) => stepsBetween(place, target) === 1);
    return isBeside && (await this.hasEnded()) ? "caught" : "moved";
  }

  /** Without digits, as it may count the turns. */
  #prompt(): string {
    return this.#lab.printed.trimEnd().split("\n").at(-1)?.replace(/\d/g, "") ?? "";
  }
}
