/**
 * Keeps what marking has found so far, so that the same command resumes. A key stands for all that
 * decided its result, so after a change of code or of scheme the old result is just never asked for.
 */
import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { InputError } from "../../core/errors.js";
import { explainFailure } from "../../store/failures.js";
import { isDatabaseOf } from "../../store/schema.js";
import { Sqlite } from "../../store/sqlite.js";

/** "mark" in ASCII. */
const APPLICATION_ID = 0x6d61726b;
const WAIT_MS = 60_000;

const SCHEMA = `
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = 1;
CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, result BLOB NOT NULL) STRICT;
`;

export class Journal {
  /** As the user wrote it. */
  readonly path: string;
  readonly #sqlite?: Sqlite;

  private constructor(path: string, sqlite?: Sqlite) {
    this.path = path;
    this.#sqlite = sqlite;
  }

  static async open(path: string): Promise<Journal> {
    try {
      if (!isDatabaseOf(APPLICATION_ID, path)) {
        throw new InputError("not a file of grade's, so it is left alone; name another with --db");
      }
      accessSync(dirname(resolve(path)), constants.W_OK);
      if (existsSync(path)) accessSync(path, constants.W_OK);
      const sqlite = await Sqlite.open(resolve(path), WAIT_MS);
      sqlite.transaction("write", () => sqlite.exec(SCHEMA));
      return new Journal(path, sqlite);
    } catch (error) {
      throw explainFailure(path, error);
    }
  }

  /** It keeps nothing, and so works where the database library is missing, as in the wheel. */
  static forgetful(): Journal {
    return new Journal("memory");
  }

  read<T>(key: string): T | undefined {
    return this.#explained(() => {
      const query = "SELECT result FROM results WHERE key = ?";
      const [row] = this.#sqlite?.rows<{ result: ArrayBuffer }>(query, key) ?? [];
      return row && JSON.parse(gunzipSync(row.result).toString());
    });
  }

  write(key: string, result: unknown): void {
    const packed = gzipSync(JSON.stringify(result));
    this.#explained(() =>
      this.#sqlite?.run("INSERT OR REPLACE INTO results VALUES (?, ?)", key, packed),
    );
  }

  close(): void {
    this.#sqlite?.close();
  }

  #explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainFailure(this.path, error);
    }
  }
}
