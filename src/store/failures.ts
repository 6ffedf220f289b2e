/** Turns the codes of SQLite and of the system into words. */
import { InputError } from "../core/errors.js";
import { sqliteCode } from "./sqlite.js";

const DAMAGED = "the database is damaged; restore a copy of it, or name another file";

const BAD_INPUT: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "part of the path is not a folder; check the path",
  EACCES: "permission denied; choose another place, or change its permissions",
  EROFS: "the disk is read-only; choose another place",
  SQLITE_READONLY: "it must be written to, but is read-only; copy it to a folder of yours",
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
  Z_DATA_ERROR: DAMAGED,
  Z_BUF_ERROR: DAMAGED,
};

const MISHAPS: Readonly<Record<string, string>> = {
  SQLITE_BUSY: "another program keeps it locked; close that program, and run the command again",
  SQLITE_FULL: "the disk is full; make room, and run the command again",
};

export function explainFailure(path: string, error: unknown): Error {
  if (error instanceof InputError) return new InputError(`${path}: ${error.message}`);
  const { code = "", message } = error as NodeJS.ErrnoException;
  const cause = sqliteCode(error) ?? code;
  if (BAD_INPUT[cause]) return new InputError(`${path}: ${BAD_INPUT[cause]}`);
  return new Error(`${path}: ${MISHAPS[cause] ?? message}`);
}
