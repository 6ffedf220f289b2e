/** What a tournament is made of. All of it is plain JSON, to be stored and to be sent to workers. */
import type { Fixture, GameResult, Rules } from "../arena/fixtures/types.js";

export const FORMATS = ["round-robin", "pools"] as const;
export const TIE_BREAKS = ["score", "time"] as const;
export const DEFAULT_GAMES = { "round-robin": 4, pools: 5, solo: 100 } as const;

export interface Settings extends Rules {
  readonly format: (typeof FORMATS)[number] | "solo";
  /** For each pair in a round robin, at most for each series in pools, for each bot when solo. */
  readonly games: number;
  /** How many pools, if the user said. */
  readonly pools?: number;
  readonly tieBreak?: (typeof TIE_BREAKS)[number];
  /** Absent from an earlier release's pools, whose winners were settled without regard to forfeits. */
  readonly forfeitsLoseTies?: boolean;
}

/** A bot as the tournament knows it. */
export interface Entry {
  readonly name: string;
  /** Where it came from: a path from the database's folder, a built-in's id, or a command. */
  readonly origin: string;
  /** A hash of its files. */
  readonly fingerprint: string;
  /** A rejected bot does not start. A withdrawn one was left out of the latest command. */
  readonly status: "entered" | "rejected" | "withdrawn";
  /** Why it was rejected. */
  readonly problem: string | null;
  /** From 0. */
  readonly pool: number | null;
}

export function keyOf({ board, seats }: Fixture): string {
  return JSON.stringify([board, ...seats]);
}

export interface StoredGame extends GameResult {
  readonly id: number;
}

/** A tournament as it stands. */
export interface Ledger {
  readonly settings: Settings;
  readonly entries: readonly Entry[];
  /** By `keyOf`. Some may no longer count, such as those of a withdrawn bot. */
  readonly games: ReadonlyMap<string, StoredGame>;
}
