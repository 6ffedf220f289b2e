/** What Python's `Game` and the engine say to each other. */
import type { Entrant } from "../../core/game.js";
import type { Action } from "../../games/pyrat/rules/actions.js";
import type { Stats } from "../../games/pyrat/rules/stats.js";
import type { Options } from "../../games/pyrat/rules/types.js";

export interface GameRequest {
  readonly board: Options;
  /** The script has neither seeded its random maze nor seen it. */
  readonly anyMaze: boolean;
  readonly players: readonly (Entrant & { readonly builtIn?: string })[];
  readonly botSeed: string;
  /** Null where the game waits for every answer. */
  readonly deadlines: Deadlines | null;
  /** Python is told of each turn, to draw it, and not only of those that it has a part in. */
  readonly everyTurn: boolean;
  /** The engine shows the game as it goes, and so must hear of each answer at once. */
  readonly isLive: boolean;
}

/** In seconds. */
export interface Deadlines {
  readonly preprocessing: number;
  readonly turn: number;
}

/** What came of one call of a player's method. */
export interface Answer {
  readonly seat: number;
  /** Absent if the call failed, and in preprocessing. */
  readonly action?: Action;
  /** Absent if the call failed. */
  readonly cpuSeconds?: number;
  /** Absent if the game has no deadlines. */
  readonly wallSeconds?: number;
  readonly drawings?: readonly unknown[];
}

export interface Question {
  /** What has changed since the last question, as hosted bots are told it. */
  readonly view: unknown;
  /** The seats that Python must answer for. */
  readonly seats: readonly number[];
  /** Present once the game is over. */
  readonly stats?: Stats;
}
