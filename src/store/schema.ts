/** The database's format. docs/tournaments-database.md describes each column. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "../core/errors.js";

/** "grid" in ASCII. SQLite keeps it in the file's header. */
const APPLICATION_ID = 0x67726964;
/** A change to these tables raises it, and must bring a way to read every earlier format. */
const FORMAT = 1;

export const SCHEMA = `
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${FORMAT};
CREATE TABLE tournament (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  settings TEXT NOT NULL
) STRICT;
CREATE TABLE bots (
  name TEXT PRIMARY KEY,
  origin TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('entered', 'rejected', 'withdrawn')),
  problem TEXT,
  pool INTEGER
) STRICT;
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fixture TEXT NOT NULL UNIQUE,
  board INTEGER NOT NULL,
  turns INTEGER NOT NULL
) STRICT;
CREATE TABLE seats (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  bot TEXT NOT NULL REFERENCES bots,
  result TEXT NOT NULL CHECK (result IN ('win', 'draw', 'loss')),
  score REAL NOT NULL,
  misses INTEGER NOT NULL,
  seconds REAL NOT NULL,
  forfeit_turn INTEGER,
  forfeit_reason TEXT,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE records (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  replay BLOB NOT NULL,
  logs BLOB NOT NULL
) STRICT;
`;

/** A database may lack it, and a release that does not know it loses nothing by that. */
export const NOTES_TABLE = `
CREATE TABLE IF NOT EXISTS notes (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  notes TEXT NOT NULL
) STRICT;
`;

const HEADER = { bytes: 100, magic: "SQLite format 3\0", format: 60, applicationId: 68 };

/** Looks at a file without SQLite, which might write to it. An empty or absent file passes. */
export function isDatabaseOf(applicationId: number, path: string): boolean {
  const header = headerOf(path);
  return (
    header === undefined ||
    (header.toString("latin1").startsWith(HEADER.magic) &&
      header.readInt32BE(HEADER.applicationId) === applicationId)
  );
}

export function checkHeader(path: string): void {
  if (!isDatabaseOf(APPLICATION_ID, path)) {
    throw new InputError("not a gridarena tournament, so it is left alone; name another file");
  }
  const format = headerOf(path)?.readInt32BE(HEADER.format) ?? FORMAT;
  if (format > FORMAT) {
    throw new InputError(
      `database format ${format} is newer than this gridarena reads (${FORMAT}), so it is left alone; upgrade gridarena`,
    );
  }
}

function headerOf(path: string): Buffer | undefined {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) throw new InputError("this is a folder; name a file");
  if (!file || (file.isFile() && file.size === 0)) return undefined;
  return file.isFile() ? readHeader(path) : Buffer.alloc(HEADER.bytes);
}

function readHeader(path: string): Buffer {
  const header = Buffer.alloc(HEADER.bytes);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
    return header;
  } finally {
    closeSync(file);
  }
}
