import type { Replay } from "../core/replay.js";

/** What a live page is sent. */
export interface Showing {
  /** If absent, the page keeps the game that it has. */
  readonly replay?: Replay;
  /** Where the game comes from, such as its seed. */
  readonly caption?: string;
  /** An error, with its stack trace. */
  readonly problem?: string;
  /** Whose mistakes to show first. */
  readonly seat?: number;
  /** Where a page stands still at first: how many turns are played on that board. */
  readonly stop?: number;
  /** What is going on, while the next game is not ready. */
  readonly status?: string;
  readonly look?: Look;
  /** Its place in a script's games. The page keeps them all, and plays one after another. */
  readonly number?: number;
}

/** How a script wants its game shown. */
export interface Look {
  /** By seat: what each player is drawn as. */
  readonly skins?: readonly string[];
  /** A multiple of the usual speed. */
  readonly speed?: number;
  /** How many of a player's last steps are drawn behind it. */
  readonly trace?: number;
  /** Leaves out all that is not needed to follow the game. */
  readonly simplified?: boolean;
  /** Gives the board the whole page, and offers that the whole screen. */
  readonly fullscreen?: boolean;
}
