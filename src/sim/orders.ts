/** What passes between the command and its worker processes. */

import type { Lineup } from "../arena/play/rounds.js";
import type { CommonOptions } from "../core/game.js";
import type { Seed } from "../core/randomness/random.js";
import type { Care } from "../runner/choice.js";
import type { RosterBot } from "../runner/roster.js";

/** What is the same for all of a batch's games. */
export interface HostedBatch extends Care {
  readonly gameId: string;
  /** The options of each board, which are taken in turn. */
  readonly boards: readonly CommonOptions[];
  readonly seed: Seed;
  readonly bots: readonly RosterBot[];
  /** Of places in `bots`. */
  readonly lineup: Lineup<number>;
  readonly continueOnError: boolean;
  readonly keepLogs: boolean;
  /** How many of the first bot's worst games need their replays. */
  readonly worstCount: number;
}

export interface Span {
  /** The first round, from 0. */
  readonly from: number;
  readonly count: number;
}

/**
 * A worker's first message names the batch and the journal. There it writes each round as it ends,
 * so that none is lost if a bot then hangs or kills the worker.
 */
export type Order =
  | {
      readonly type: "batch";
      readonly batch: HostedBatch;
      readonly journal: string;
      readonly apart: boolean;
    }
  | { readonly type: "play"; readonly span: Span };

export type Notice =
  | { readonly type: "alive" }
  /** The journal holds all of the span. */
  | { readonly type: "done" }
  | { readonly type: "failed"; readonly message: string; readonly badInput: boolean };
