import type { CommonOptions } from "../../../core/game.js";
import type { Range, Size } from "../../../core/values/checks.js";
import type { Point } from "./geometry.js";
import type { Preset } from "./presets.js";

/** What the first opening is promised: nothing, no mine, or no mine around it either. */
export const FIRST_MOVES = ["any", "safe", "opening"] as const;
export type FirstMove = (typeof FIRST_MOVES)[number];

/** Both need every safe tile open; `marks` also needs every mine marked. */
export const WIN_RULES = ["marks", "open"] as const;
export type WinRule = (typeof WIN_RULES)[number];

/**
 * The hardest reasoning that a no-guess board needs: one number at a time; two together; three or
 * more together; or all that and the mine count.
 */
export const DIFFICULTIES = ["easy", "medium", "hard", "evil"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const ACTION_TYPES = ["open", "mark", "chord"] as const;

export interface Action extends Point {
  readonly type: (typeof ACTION_TYPES)[number];
}

/** Where the mines are. A cell is `y * width + x`. */
export interface Layout extends Size {
  readonly mines: readonly number[];
  /** A safe tile that is open, with all that it floods, when play begins. No-guess boards have one. */
  readonly start?: Point;
}

export interface Options extends CommonOptions {
  preset?: Preset;
  size?: Size;
  /** A range keeps the count secret. */
  mines?: number | Range;
  first?: FirstMove;
  win?: WinRule;
  /** Played exactly as it is laid out. A whole Board keeps its rules, too. */
  layout?: Layout | Board;
  /** Certain moves alone will clear the board from its start. Throws if no such board is found. */
  noGuess?: boolean;
  /** A no-guess board that needs just this much reasoning. */
  difficulty?: Difficulty;
}

/** What a bot is told once. */
export interface Minefield extends Size {
  /** `min` equals `max` when the count is known. */
  readonly mineCount: Range;
  readonly first: FirstMove;
  readonly win: WinRule;
  readonly maxTurns: number;
  /** Present if play begins with this tile open, as on a no-guess board. */
  readonly start?: Point;
}

export interface Board extends Minefield, Layout {
  /** Free cells, in the order in which they take mines that the first opening displaces. */
  readonly spares: readonly number[];
}

/** A number is an open tile, and counts the mines around it. */
export type Tile = "hidden" | "marked" | number;

export interface View {
  /** `tiles[y][x]` */
  readonly tiles: readonly (readonly Tile[])[];
  /** The tiles that the last move changed; before any move, those that the start opened. */
  readonly changed: readonly Point[];
  /** Where the first move was made, once it has been, if it was promised an `opening`. */
  readonly firstOpened?: Point;
  copy(): View;
}
