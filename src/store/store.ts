/** A tournament's database. Every change is one transaction, so a kill leaves all of it or none. */
import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { PlayedGame, ReplayAndLogs } from "../arena/fixtures/types.js";
import { CLASS_NOTES, type ClassNotes, NO_NOTES } from "../bots/class-notes.js";
import { InputError, within } from "../core/errors.js";
import { checkShape, parseJson } from "../core/values/shape.js";
import {
  type Entry,
  keyOf,
  type Ledger,
  type Settings,
  type StoredGame,
} from "../tournament/types.js";
import { explainFailure } from "./failures.js";
import { lockDatabase } from "./lock.js";
import { readLedger } from "./read-ledger.js";
import { checkHeader, NOTES_TABLE, SCHEMA } from "./schema.js";
import { Sqlite } from "./sqlite.js";

/** How long a reader and the writer wait for each other. */
const WAIT_MS = 60_000;

export class Store {
  /** As the user wrote it. */
  readonly path: string;
  readonly #sqlite: Sqlite;
  readonly #unlock?: () => void;

  private constructor(path: string, sqlite: Sqlite, unlock?: () => void) {
    this.path = path;
    this.#sqlite = sqlite;
    this.#unlock = unlock;
    sqlite.exec("PRAGMA foreign_keys = ON");
  }

  /** Any number of commands may read, and one may write. Writing creates the file if need be. */
  static async open(path: string, access: "read" | "write"): Promise<Store> {
    try {
      const exists = existsSync(path);
      const file = exists || access === "read" ? realpathSync(path) : resolve(path);
      checkHeader(file);
      if (access === "read") return new Store(path, await Sqlite.open(file, WAIT_MS));
      accessSync(dirname(file), constants.W_OK);
      if (exists) accessSync(file, constants.W_OK);
      const unlock = await lockDatabase(file);
      return new Store(path, await Sqlite.open(file, WAIT_MS), unlock);
    } catch (error) {
      throw explainFailure(path, error);
    }
  }

  /** Nothing, if no tournament has begun. */
  readLedger(): Ledger | undefined {
    return this.#transaction("read", () =>
      this.#hasTables() ? readLedger(this.#sqlite) : undefined,
    );
  }

  readRecord(game: number): ReplayAndLogs {
    return this.#transaction("read", () => {
      const [row] = this.#sqlite.rows<Record<"replay" | "logs", ArrayBuffer>>(
        "SELECT replay, logs FROM records WHERE game = ?",
        game,
      );
      if (!row) throw new InputError(`game ${game} has just been removed; try again`);
      const { log, errors } = JSON.parse(gunzipSync(row.logs).toString());
      return { replay: gunzipSync(row.replay).toString(), log, errors };
    });
  }

  /** Records who plays and how, and drops the games of the bots in `replaced`. */
  enrol(settings: Settings, entries: readonly Entry[], replaced: readonly string[]): void {
    const sqlite = this.#sqlite;
    this.#transaction("write", () => {
      if (!this.#hasTables()) sqlite.exec(SCHEMA);
      sqlite.run("INSERT OR REPLACE INTO tournament VALUES (1, ?)", JSON.stringify(settings));
      for (const name of replaced) {
        sqlite.run("DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE bot = ?)", name);
      }
      sqlite.exec("PRAGMA defer_foreign_keys = ON; DELETE FROM bots");
      for (const { name, origin, fingerprint, status, problem, pool } of entries) {
        const values = [name, origin, fingerprint, status, problem, pool];
        sqlite.run("INSERT INTO bots VALUES (?, ?, ?, ?, ?, ?)", ...values);
      }
    });
  }

  readNotes(): ClassNotes {
    return this.#transaction("read", () => {
      const isKept = this.#sqlite.rows("SELECT 1 FROM sqlite_schema WHERE name = 'notes'").length;
      const [row] = isKept ? this.#sqlite.rows<{ notes: string }>("SELECT notes FROM notes") : [];
      return row
        ? within("its notes", () => checkShape(CLASS_NOTES, parseJson(row.notes)))
        : NO_NOTES;
    });
  }

  saveNotes(notes: ClassNotes): void {
    this.#transaction("write", () => {
      this.#sqlite.exec(NOTES_TABLE);
      this.#sqlite.run("INSERT OR REPLACE INTO notes VALUES (1, ?)", JSON.stringify(notes));
    });
  }

  addGame({ result: game, record: { replay, ...logs } }: PlayedGame): StoredGame {
    const sqlite = this.#sqlite;
    const packed = [replay, JSON.stringify(logs)].map((text) => gzipSync(text));
    return this.#transaction("write", () => {
      const values = [keyOf(game), game.board, game.turns];
      const id = sqlite.run("INSERT INTO games VALUES (NULL, ?, ?, ?)", ...values);
      for (const [seat, { result, score, misses, seconds, forfeit }] of game.results.entries()) {
        sqlite.run(
          "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
          ...[id, seat, game.seats[seat], result, score, misses, seconds],
          ...[forfeit?.turn ?? null, forfeit?.reason ?? null],
        );
      }
      sqlite.run("INSERT INTO records VALUES (?, ?, ?)", id, ...packed);
      return { id, ...game };
    });
  }

  close(): void {
    this.#sqlite.close();
    this.#unlock?.();
  }

  #hasTables(): boolean {
    return this.#sqlite.rows("SELECT name FROM sqlite_schema LIMIT 1").length > 0;
  }

  #transaction<T>(kind: "read" | "write", work: () => T): T {
    try {
      return this.#sqlite.transaction(kind, work);
    } catch (error) {
      throw explainFailure(this.path, error);
    }
  }
}
