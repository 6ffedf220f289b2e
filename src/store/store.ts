/** An open database. Every change is one transaction, which is on the disk when it returns. */
import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { explainFailure } from "./failures.js";
import { lockDatabase } from "./lock.js";
import { checkHeader, migrate, prepareToRead } from "./migrations.js";
import { Sqlite, type Value } from "./sqlite.js";

/** How long a reader and a writer wait for each other. */
const WAIT_MS = 60_000;

/**
 * Any number of commands may read or write. One at a time may run a tournament or a server. A
 * server keeps a write-ahead log, so that no reader ever makes it wait.
 */
export type Access = "read" | "write" | "tournament" | "server";

export class Store {
  /** As the user wrote it. */
  readonly path: string;
  readonly #sqlite: Sqlite;
  readonly #unlock?: () => void;

  private constructor(path: string, sqlite: Sqlite, unlock?: () => void) {
    this.path = path;
    this.#sqlite = sqlite;
    this.#unlock = unlock;
  }

  /** All but a reader create the file if need be. */
  static async open(path: string, access: Access): Promise<Store> {
    let store: Store | undefined;
    try {
      const exists = existsSync(path);
      const file = exists || access === "read" ? realpathSync(path) : resolve(path);
      checkHeader(file);
      if (access !== "read") accessSync(dirname(file), constants.W_OK);
      if (access !== "read" && exists) accessSync(file, constants.W_OK);
      const isAlone = access === "tournament" || access === "server";
      const unlock = isAlone ? await lockDatabase(file) : undefined;
      store = new Store(path, await Sqlite.open(file, WAIT_MS), unlock);
      store.#prepare(access);
      return store;
    } catch (error) {
      store?.close();
      throw explainFailure(path, error);
    }
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.read((sqlite) => sqlite.rows<Row>(sql, ...values));
  }

  hasTable(name: string): boolean {
    return this.rows("SELECT 1 FROM sqlite_schema WHERE name = ?", name).length > 0;
  }

  /** `work` sees the database as it was at one moment. */
  read<T>(work: (sqlite: Sqlite) => T): T {
    return this.#transaction("read", work);
  }

  /** All of `work` happens, or none of it. The first write also migrates the file. */
  write<T>(work: (sqlite: Sqlite) => T): T {
    return this.#transaction("write", (sqlite) => {
      migrate(sqlite);
      return work(sqlite);
    });
  }

  close(): void {
    this.#sqlite.close();
    this.#unlock?.();
  }

  /** A tournament migrates later, so that a command which is refused leaves the file alone. */
  #prepare(access: Access): void {
    this.#sqlite.exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
    if (access === "read" || access === "tournament") prepareToRead(this.#sqlite);
    else this.#sqlite.transaction("write", () => migrate(this.#sqlite));
    if (access === "server") this.#sqlite.exec("PRAGMA journal_mode = WAL");
  }

  /** One inside another is a part of the outer one. */
  #transaction<T>(kind: "read" | "write", work: (sqlite: Sqlite) => T): T {
    if (this.#sqlite.inTransaction) return work(this.#sqlite);
    try {
      return this.#sqlite.transaction(kind, () => work(this.#sqlite));
    } catch (error) {
      throw explainFailure(this.path, error);
    }
  }
}
