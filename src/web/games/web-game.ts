/** What a game adds to its catalogue entry to appear in the browser. It holds no rule. */
import type { ComponentChildren, VNode } from "preact";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { InputFile } from "../../catalogue/flags.js";
import { within } from "../../core/errors.js";
import type { GameTypes } from "../../core/game.js";
import type { Replay } from "../../core/replay.js";
import { checkSize, type Size } from "../../core/values/checks.js";
import type { Choice, FlagValues } from "../play/setup.js";

/** One moment of a game. */
export interface Scene<T extends GameTypes = GameTypes> {
  readonly board: T["board"];
  readonly state: T["state"];
  /** The first `state.turn` of these led here. */
  readonly moves: Replay<T>["moves"];
}

export interface WebGame<T extends GameTypes = GameTypes> {
  readonly entry: CatalogueEntry<T>;
  readonly tagline: string;
  /** A light colour, for its buttons. */
  readonly accent: string;
  /** The position on its card on the front page. */
  readonly poster: Pick<Scene<T>, "board" | "moves">;
  /** What a player picks before a game. */
  readonly choices: readonly Choice[];
  /** The flags that deal its daily board, if it has one. Changing them changes everyone's board. */
  readonly daily?: FlagValues;
  /** The flag that names a board file. */
  readonly fileFlag: string;
  /** The speed of a replay. */
  readonly turnsPerSecond: number;
  /** The largest board that it can draw. */
  readonly maxCells: number;

  sizeOf(board: T["board"]): Size;
  /** Present if a board holds a pick of its own, which its heading should name. */
  describeBoard?(board: T["board"]): string;
  /** Whether a file seems meant for this game, readable or not. */
  resembles(name: string, text: string): boolean;
  /** Present if a board file calls for flags of its own, which outrank the player's picks. */
  flagsForFile?(file: InputFile): FlagValues;
  /** Present if some files are studied rather than played: the screen for such a file. */
  study?(file: InputFile): VNode | undefined;
  /** Present if play can alter a board: the board to share, or to play again. */
  boardAsPlayed?(replay: Replay<T>): T["board"];
  /** Present if a win is ranked by more than its turns. Lower figures are better. */
  feats?(scene: Scene<T>, milliseconds: number): Record<string, number>;

  Emblem(): VNode;
  /** Its children lie over it, in a picture whose unit is a cell. */
  Board(props: Scene<T> & { readonly children?: ComponentChildren }): VNode;
  /** The gauges above the board. */
  Status(scene: Scene<T>): VNode;
}

export function checkDrawable({ maxCells }: WebGame, size: Size): void {
  checkSize(size, 1, Infinity);
  within("too large for the browser", () => checkSize(size, 1, maxCells));
}
