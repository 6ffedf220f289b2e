/** What a tournament is made of. All of it is plain JSON, to be stored and to be sent to workers. */
import type { CommonOptions, Result } from "../core/game.js";
import type { LogLine } from "../core/notes/notes.js";
import type { Seed } from "../core/randomness/random.js";
import type { Limits } from "../runner/limits.js";

export const FORMATS = ["round-robin", "pools"] as const;
export const TIE_BREAKS = ["score", "time"] as const;
export const DEFAULT_GAMES = { "round-robin": 4, pools: 5, solo: 100 } as const;

/** All that decides a game, given its bots and its board's number. */
export interface Rules {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: CommonOptions;
  /** Present for a set of boards: those of the second and on. Games take them in turn. */
  readonly moreOptions?: readonly CommonOptions[];
  readonly seed: Seed;
  /** A hash of the first board: another release may deal other boards from the same seed. */
  readonly firstBoard: string;
  readonly limits: Limits;
  readonly continueOnError: boolean;
  /** For a game with no deadlines. If it takes longer, the bot that thought longest forfeits. */
  readonly gameMs?: number;
}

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

/** A game that is to be played. A tournament has no two with the same board and seats. */
export interface Fixture {
  /** Which of the seed's boards, from 0. */
  readonly board: number;
  /** The bots' names. */
  readonly seats: readonly string[];
  /** Which of the board's random streams the bots get. By default, the pairing has its own. */
  readonly rotation?: number;
}

export function keyOf({ board, seats }: Fixture): string {
  return JSON.stringify([board, ...seats]);
}

export interface SeatResult {
  readonly result: Result;
  readonly score: number;
  /** The turns on which it gave no action. */
  readonly misses: number;
  /** Time spent thinking, preprocessing included. */
  readonly seconds: number;
  readonly forfeit: { readonly turn: number; readonly reason: string } | null;
}

export interface GameResult extends Fixture {
  readonly turns: number;
  /** By seat. */
  readonly results: readonly SeatResult[];
}

export interface StoredGame extends GameResult {
  readonly id: number;
}

/** The bulky part of a game, which is never held for more than a few games at once. */
export interface ReplayAndLogs {
  /** The text of a replay file. */
  readonly replay: string;
  readonly log: readonly LogLine[];
  /** By seat: each bot's first error, with its stack trace. */
  readonly errors: readonly (string | null)[];
}

export interface RefereedGame {
  readonly result: GameResult;
  readonly record: ReplayAndLogs;
}

/** A tournament as it stands. */
export interface Ledger {
  readonly settings: Settings;
  readonly entries: readonly Entry[];
  /** By `keyOf`. Some may no longer count, such as those of a withdrawn bot. */
  readonly games: ReadonlyMap<string, StoredGame>;
}

/** An order for names that is the same on every machine, whatever its language. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
