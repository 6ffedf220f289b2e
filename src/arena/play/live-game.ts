/** A game in progress, as a front end sees it, however its bots are hosted. */
import { playTurn } from "../../core/bot-seat.js";
import type { Fault } from "../../core/faults.js";
import type { Match } from "../../core/match.js";
import type { Table } from "./deal.js";

/** One line that a bot printed. It is the bot's own text: show it through `printable`. */
export interface LogLine {
  readonly seat: number;
  /** The turn that the bot was asked to play: 0 in preprocessing. */
  readonly turn: number;
  readonly text: string;
}

export interface LiveGame {
  readonly match: Match;
  /** What the bots have printed so far. It only grows, and it is capped. */
  readonly log: readonly LogLine[];
  /** By seat: each bot's first error, if it made one. */
  readonly faults: readonly (Fault | null)[];
  /** Asks the bots that are to move, and plays the turn. `actions` holds any human's, by seat. */
  playTurn(actions?: unknown[]): Promise<void>;
  /** Runs the bots' postprocessing. Call it once, when the match is over. */
  finish(): Promise<void>;
}

/** For humans and built-in bots, which play in this process and print nothing. */
export function liveTable({ match, bots }: Table): LiveGame {
  return {
    match,
    log: [],
    get faults() {
      return bots.map((bot) => bot?.firstFault ?? null);
    },
    playTurn: async (actions) => playTurn(match, bots, actions),
    async finish() {
      for (const bot of bots) bot?.finish();
    },
  };
}
