/** What a game hands to the catalogue: its rules, and all that the front ends need beside them. */

import { InputError } from "../core/errors.js";
import type { Game, GameTypes } from "../core/game.js";
import type { PlayerClass } from "../core/player.js";
import type { Replay } from "../core/replay.js";
import type { BotKit } from "./bot-kit.js";
import type { FlagHelp, Flags, InputFile } from "./flags.js";
import type { FullScreen, Screen } from "./full-screen.js";
import type { Reviewer } from "./review.js";
import type { Sketch } from "./sketch.js";

export type { Screen };

export interface CatalogueEntry<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly title: string;
  /** Built-in bots, by id. */
  readonly bots: Readonly<Record<string, PlayerClass<T>>>;
  readonly botKit: BotKit<T>;

  /** The flags that shape a board. */
  readonly boardFlags: FlagHelp;
  readOptions(flags: Flags): T["options"];
  /** Present if `generate` needs other options than play does: to pass over a stock board, say. */
  optionsForNewBoard?(options: T["options"]): T["options"];

  /** Present if some options make for draws: what to change, when nearly every game is drawn. */
  adviceOnDraws?(options: T["options"]): string | undefined;

  /** The flags that shape what `generate` prints. */
  readonly formatFlags?: FlagHelp;
  /** The board as a file that the game's flags and `analyze` read. */
  formatBoard(board: T["board"], flags: Flags): string | Uint8Array;

  readonly analyzeFlags?: FlagHelp;
  /** Reads the flags first, so that a fault in one is not blamed on the file. */
  analyzer(flags: Flags, screen: Screen): (file: InputFile) => Analysis;
  /** Present if the game can point out the mistakes in a replay. */
  readonly reviewer?: Reviewer<T>;
  /** Present if a unit test can draw a moment of the game in text. It checks its options. */
  fromDrawing?(drawing: string, options?: object, bot?: string): Sketch<T>;

  /** Present if the original saves games: one of them as a replay, or nothing for other text. */
  importReplay?(text: string): Replay<T> | undefined;

  /** The flags that shape the text view. */
  readonly viewFlags: FlagHelp;
  textView(board: T["board"], flags: Flags, screen: Screen): TextView<T>;
  /** Without it, the game is played in line mode on a terminal too, and is not in the menu. */
  readonly fullScreen?: FullScreen<T>;
}

export function reviewerOf({ reviewer, title }: CatalogueEntry): Reviewer {
  if (!reviewer) throw new InputError(`${title} has no way to find the mistakes in a replay`);
  return reviewer;
}

export interface Analysis {
  readonly data: object;
  /** The same facts, for a person. */
  readonly text: string;
}

/** A game in line mode. Apart from the prompt and the help, each text ends its own line. */
export interface TextView<T extends GameTypes = GameTypes> {
  /** How to play, in a line or two. */
  readonly help: string;
  readonly prompt: string;
  /** What is said of a line that is no move. */
  readonly invalidInput: string;
  /** A wait between a frame and its prompt, on a terminal. */
  readonly promptDelayMs?: number;
  /** How long a frame stays up for someone who is watching. */
  readonly frameDelayMs: number;

  draw(state: T["state"]): string;
  /** The moves on a typed line, or undefined if any part of it is not a move. */
  parse(line: string): T["action"][] | undefined;
  /** What there is to say about a move before it is played. */
  remark?(state: T["state"], seat: number, action: T["action"]): Remark | undefined;
  /** Present if the game answers `h` with advice. It uses only what that player may see. */
  hint?(state: T["state"], seat: number): string;
  /** Present if the clock waits for something more than the first prompt. */
  clockRuns?(state: T["state"]): boolean;
  ending(state: T["state"], seconds: number): string;
}

export interface Remark {
  readonly text: string;
  /** The move would change nothing, so it costs a human no turn. */
  readonly pointless?: boolean;
}
