/** Games, each stored under all that determines it. */
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { RULES } from "../arena/fixtures/shapes.js";
import type {
  Fixture,
  GameResult,
  PlayedGame,
  ReplayAndLogs,
  Rules,
  SeatResult,
} from "../arena/fixtures/types.js";
import type { BotPackage } from "../bots/package.js";
import { InputError } from "../core/errors.js";
import { hashOf } from "../files/hash.js";
import type { Runner } from "../runner/runner.js";
import type { Sandbox } from "../runner/sandbox/sandbox.js";
import { LACKED_PACKAGE } from "./assignments.js";
import { playOrMigrate } from "./format-1.js";
import { fromBlob, toBlob, type Value } from "./sqlite.js";
import type { Store } from "./store.js";

const CACHE_BYTES = 256 * 2 ** 20;
const GAMES_BETWEEN_EVICTIONS = 1000;

export interface StoredGame extends GameResult {
  readonly id: number;
}

export interface GameContext {
  readonly store: Store;
  readonly runner: Runner;
  readonly sandbox?: Sandbox;
  readonly signal: AbortSignal;
  /** A game in a collection is kept for good. One in none is only cached. */
  readonly collection?: string;
}

/** Plays a game, unless the store has it. `bots` is by seat. */
export async function playOnce(
  { store, runner, sandbox, signal, collection }: GameContext,
  rules: Rules,
  fixture: Fixture,
  bots: readonly BotPackage[],
): Promise<StoredGame> {
  signal.throwIfAborted();
  // Parsing leaves out all that is no rule, such as a tournament's number of games.
  const facts = [v.parse(RULES, rules), fixtureKey(fixture), fixture.rotation, !!sandbox];
  const key = hashOf([...facts, bots.map(({ id }) => id)]);
  const [stored] = selectGames(store, "key = ?", key);
  if (stored && !readRecord(store, stored.id).errors.some((it) => LACKED_PACKAGE.test(it ?? ""))) {
    collect(store, collection, stored.id);
    return stored;
  }
  const game = await playOrMigrate(store, runner, rules, fixture, bots);
  // A bot may have been stopped by the same Ctrl-C, and that is no forfeit.
  signal.throwIfAborted();
  return store.write(() => {
    const id = saveGame(store, key, game, bots);
    collect(store, collection, id);
    if (!collection && id % GAMES_BETWEEN_EVICTIONS === 0) evictGames(store, CACHE_BYTES);
    return { id, ...game.result };
  });
}

/** The board and the names. No two games of a tournament have the same. */
export function fixtureKey({ board, seats }: Fixture): string {
  return JSON.stringify([board, ...seats]);
}

export function gamesIn(store: Store, collection: string): StoredGame[] {
  return selectGames(store, "id IN (SELECT game FROM collections WHERE name = ?)", collection);
}

export function readGame(store: Store, id: number): PlayedGame {
  return { record: readRecord(store, id), result: readResult(store, id) };
}

export function readResult(store: Store, id: number): StoredGame {
  return selectGames(store, "id = ?", id)[0];
}

export function readRecord(store: Store, id: number): ReplayAndLogs {
  return store.read((sqlite) => {
    const [row] = sqlite.rows<Record<"replay" | "logs", ArrayBuffer>>(
      "SELECT replay, logs FROM records WHERE game = ?",
      id,
    );
    if (!row) throw new InputError(`game ${id} has just been removed; try again`);
    return { ...fromBlob<ReplayAndLogs>(row.logs), replay: gunzipSync(row.replay).toString() };
  });
}

/** Removes the oldest games that are in no collection, until the rest fit in so many bytes. */
export function evictGames(store: Store, mostBytes: number): void {
  const cached = `SELECT game, sum(length(replay) + length(logs)) OVER (ORDER BY game DESC) AS bytes
    FROM records WHERE game NOT IN (SELECT game FROM collections)`;
  const sql = `DELETE FROM games WHERE id IN (SELECT game FROM (${cached}) WHERE bytes > ?)`;
  store.write((sqlite) => sqlite.run(sql, mostBytes));
}

/** Keeps a game for good. */
export function collect(store: Store, collection: string | undefined, game: number): void {
  if (collection === undefined) return;
  const sql = "INSERT OR IGNORE INTO collections VALUES (?, ?)";
  store.write((sqlite) => sqlite.run(sql, collection, game));
}

/** A game that is played again keeps its id. */
function saveGame(
  store: Store,
  key: string,
  game: PlayedGame,
  bots: readonly BotPackage[],
): number {
  const { board, turns, seats, results } = game.result;
  const { replay, ...logs } = game.record;
  return store.write((sqlite) => {
    const [{ id }] = sqlite.rows<{ id: number }>(
      "INSERT INTO games VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET turns = excluded.turns RETURNING id",
      ...[key, board, turns, fixtureKey(game.result)],
    );
    for (const [seat, { result, score, misses, seconds, forfeit }] of results.entries()) {
      sqlite.run(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ...[id, seat, seats[seat], result, score, misses, seconds],
        ...[forfeit?.turn ?? null, forfeit?.reason ?? null, bots[seat].id],
      );
    }
    sqlite.run("REPLACE INTO records VALUES (?, ?, ?)", id, gzipSync(replay), toBlob(logs));
    return id;
  });
}

interface SeatRow extends Omit<SeatResult, "forfeit">, Pick<StoredGame, "id" | "board" | "turns"> {
  readonly bot: string;
  readonly forfeit_turn: number | null;
  readonly forfeit_reason: string;
}

function selectGames(store: Store, condition: string, value: Value): StoredGame[] {
  const rows = store.rows<SeatRow>(
    `SELECT id, board, turns, seats.* FROM games JOIN seats ON id = game WHERE ${condition} ORDER BY id, seat`,
    value,
  );
  const games = new Map<number, StoredGame>();
  for (const row of rows) {
    const { id, board, turns, bot } = row;
    const { seats = [], results = [] } = games.get(id) ?? {};
    games.set(id, { id, board, turns, seats: [...seats, bot], results: [...results, seatOf(row)] });
  }
  return [...games.values()];
}

function seatOf(row: SeatRow): SeatResult {
  const { result, score, misses, seconds, forfeit_turn: turn, forfeit_reason: reason } = row;
  return { result, score, misses, seconds, forfeit: turn === null ? null : { turn, reason } };
}
