/** The one module that knows the SQLite library, and keeps its traps from the rest. */
import { gunzipSync, gzipSync } from "node:zlib";
import type Database from "libsql";
import { messageOf } from "../core/errors.js";

/** No boolean: binding one aborts the process. */
export type Value = string | number | Buffer | null;

export class Sqlite {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  private constructor(database: Database.Database) {
    this.#database = database;
  }

  /** Give an absolute path: the library takes some others for the address of a server. */
  static async open(path: string, waitMs: number): Promise<Sqlite> {
    const Database = await loadLibrary();
    const sqlite = new Sqlite(new Database(path));
    sqlite.exec(`PRAGMA busy_timeout = ${waitMs}`);
    return sqlite;
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepare(sql).run(values.map(withoutNul));
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(values) as Row[];
  }

  /** All of `work` happens or none of it, and it sees no other command's changes. */
  transaction<T>(kind: "read" | "write", work: () => T): T {
    this.exec(kind === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.inTransaction) this.exec("ROLLBACK");
    }
  }

  close(): void {
    this.#database.close();
  }

  #prepare(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** Its compiled part is a package for each system, which npm leaves out without a word. */
async function loadLibrary(): Promise<typeof Database> {
  try {
    return (await import("libsql")).default;
  } catch (error) {
    const system = `${process.platform} ${process.arch}`;
    const fix =
      system === "win32 arm64"
        ? "It has none for this system, so install Node for x64 (with pip, Python for x64), and then gridarena again"
        : "Install gridarena again on this machine, with npm and without --omit=optional";
    const [cause] = messageOf(error).split("\n");
    throw new Error(
      `cannot load the native part of libsql, the database library, on ${system} (${cause}). ${fix}. Commands with no database still work`,
    );
  }
}

/** A bot's message may hold a NUL, at which the text would be cut short when it is read. */
function withoutNul(value: Value): Value {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}

export function sqliteCode(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === "string" ? /^SQLITE_[A-Z]+/.exec(code)?.[0] : undefined;
}

export function toBlob(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value));
}

export function fromBlob<T>(blob: ArrayBuffer): T {
  return JSON.parse(gunzipSync(blob).toString());
}
