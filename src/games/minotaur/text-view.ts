/** Minotaur's Maze in line mode. The lab prints the same words and frames from here. */
import type { Remark, TextView } from "../../core/entry.js";
import { type Direction, FLOOR, type Grid, HERO, MINOTAUR, START, samePosition } from "./grid.js";
import { heroStep } from "./rules.js";
import type { MinotaurState } from "./state.js";
import type { Board, MinotaurTypes } from "./types.js";

export const PROMPT = "Choose a Direction (WASD): ";
export const HIT_WALL = "You ran into a wall!";
export const ESCAPED = "You found the exit!";
export const CAUGHT = "The minotaur caught you!";

const KEYS = new Map<string, Direction>([
  ["w", "up"],
  ["a", "left"],
  ["s", "down"],
  ["d", "right"],
]);

export function parseDirection(line: string): Direction | undefined {
  return KEYS.get(line.trim().toLowerCase());
}

/** The grid with one space between cells. */
export function drawGrid(grid: Grid): string {
  return Array.from(grid, (row) => Array.from(row).join(" ")).join("\n");
}

export function textView({ grid }: Board): TextView<MinotaurTypes> {
  return {
    help: "Lead H to the exit, f, and avoid M. Type w, a, s or d, then Enter; q quits.",
    prompt: PROMPT,
    invalidInput: "",
    frameDelayMs: 200,

    draw(state: MinotaurState): string {
      const { hero, minotaur } = state.view();
      const tiles = grid.map((row) => [...row.replace(START, FLOOR)]);
      tiles[hero.row][hero.col] = HERO;
      tiles[minotaur.row][minotaur.col] = MINOTAUR;
      return `\n${drawGrid(tiles)}\n`;
    },

    parse(line: string): Direction[] | undefined {
      const direction = parseDirection(line);
      return direction && [direction];
    },

    remark(state: MinotaurState, _seat: number, direction: Direction): Remark | undefined {
      const { hero } = state.view();
      return samePosition(heroStep(grid, hero, direction), hero)
        ? { text: `${HIT_WALL}\n` }
        : undefined;
    },

    ending(state: MinotaurState): string {
      if (state.won) return `${ESCAPED}\n`;
      return state.lost ? `${CAUGHT}\n` : "You ran out of turns!\n";
    },
  };
}
