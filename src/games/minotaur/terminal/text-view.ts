/** Minotaur's Maze in line mode. The lab prints the same words and frames from here. */
import type { Remark, TextView } from "../../../catalogue/entry.js";
import { percent } from "../../../core/values/text.js";
import { minotaur as game } from "../rules/game.js";
import {
  type Direction,
  FLOOR,
  type Grid,
  HERO,
  MINOTAUR,
  START,
  samePosition,
} from "../rules/grid.js";
import type { MinotaurState, MinotaurTypes } from "../rules/state.js";
import { heroStep } from "../rules/steps.js";
import type { Board } from "../rules/types.js";
import { type Advice, adviser } from "../solver/advice.js";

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

function describeAdvice({ best, odds }: Advice): string {
  const moves = [...KEYS].map(([key, direction]) => ({ direction, name: `${key} (${direction})` }));
  const bestName = moves.find(({ direction }) => direction === best)?.name;
  if (!odds) return `This maze is too large for exact odds. A short search suggests ${bestName}.\n`;
  const chances = moves.map(({ direction, name }) => `${name} ${percent(odds[direction])}`);
  return `Chance to escape: ${chances.join(", ")}\nBest move: ${bestName}\n`;
}

export function textView(board: Board): TextView<MinotaurTypes> {
  const { grid } = board;
  const advise = adviser(game.setting(board));
  return {
    help: "Lead H to f; avoid M. Type w, a, s or d, then Enter; h shows the odds; q quits.",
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

    hint: (state: MinotaurState): string => describeAdvice(advise(state.view())),

    ending(state: MinotaurState): string {
      if (state.won) return `${ESCAPED}\n`;
      return state.lost ? `${CAUGHT}\n` : "You ran out of turns!\n";
    },
  };
}
