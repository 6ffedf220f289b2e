/** What passes between the command and its worker processes. */

import type { RoundRecord } from "../arena/play/records.js";
import type { Lineup } from "../arena/play/rounds.js";
import type { CommonOptions } from "../core/game.js";
import type { Seed } from "../core/randomness/random.js";
import type { HostingOptions } from "../runner/choice.js";
import type { InstalledBot } from "../runner/install.js";

/** What is the same for all of a batch's games. */
export interface HostedBatch extends HostingOptions {
  readonly gameId: string;
  /** The options of each board, which are taken in turn. */
  readonly boards: readonly CommonOptions[];
  readonly seed: Seed;
  readonly bots: readonly InstalledBot[];
  /** Of places in `bots`. */
  readonly lineup: Lineup<number>;
  readonly continueOnError: boolean;
  readonly keepLogs: boolean;
  /** How many of the first bot's worst games need their replays. */
  readonly worstCount: number;
  /** Present if the turns of some rounds are to be counted by their use: see `isSampled`. */
  readonly sampling?: number;
}

/** Long enough that messages cost nothing, and short enough that progress shows. */
export const SECONDS_PER_SPAN = 0.2;

/** A worker's first message. Each of the rest is a span to play. */
export interface WorkerSetup {
  readonly batch: HostedBatch;
  readonly apart: boolean;
  /** Where it writes the round that it begins. Unlike a message, that wakes no other process. */
  readonly progressFile?: string;
}

/** Rounds count from 0, and `to` is left out. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Reply =
  | { readonly type: "alive" }
  /** The first rounds of the span, or all. */
  | { readonly type: "done"; readonly rounds: RoundRecord[] }
  | { readonly type: "failed"; readonly message: string; readonly badInput: boolean };
