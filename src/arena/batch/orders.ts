/** What passes between the command and its worker processes. */
import type { CommonOptions } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import type { Limits } from "../hosting/limits.js";
import type { RosterBot } from "../hosting/roster.js";

/** What is the same for all of a batch's games. */
export interface HostedBatch {
  readonly gameId: string;
  readonly options: CommonOptions;
  readonly seed: Seed;
  readonly bots: readonly RosterBot[];
  readonly alone: boolean;
  readonly limits: Limits;
  readonly isolate: boolean;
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

/** Bots share the referee's process only if they are JavaScript, and nobody asked for more care. */
export function canPlayTogether({ bots, isolate, limits }: HostedBatch): boolean {
  const inJavaScript = bots.every(({ source }) => ["built-in", "script"].includes(source.kind));
  return inJavaScript && !isolate && !limits.deadlines;
}
