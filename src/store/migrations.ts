/** Recognises a database, and brings one of an earlier format up to date. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "../core/errors.js";
import { APPLICATION_ID, FORMAT, SCHEMA } from "./schema.js";
import type { Sqlite } from "./sqlite.js";

/** "mark" in ASCII. In format 1, `grade` had a kind of database of its own. */
const MARKS_ID = 0x6d61726b;

const HEADER = { bytes: 100, magic: "SQLite format 3\0", format: 60, applicationId: 68 };

const FROM_TOURNAMENT_1 = `
DROP VIEW IF EXISTS temp.collections;
ALTER TABLE games RENAME COLUMN fixture TO key;
ALTER TABLE games ADD COLUMN fixture TEXT NOT NULL DEFAULT '';
UPDATE games SET fixture = key;
CREATE TEMP TABLE old_seats AS SELECT * FROM seats;
DROP TABLE seats;
${SCHEMA}
INSERT INTO seats SELECT *, NULL FROM old_seats;
DROP TABLE old_seats;
INSERT INTO collections SELECT 'tournament', id FROM games;
`;

/** Its keys are hashes, so a result can move to the new tables only once it is asked for. */
const FROM_MARKS_1 = `ALTER TABLE results RENAME TO format_1_results; ${SCHEMA}`;

/** Call it in a transaction, so that a failure leaves the file as it was. */
export function migrate(sqlite: Sqlite): void {
  const { id, format } = versionOf(sqlite);
  if (id === MARKS_ID) sqlite.exec(FROM_MARKS_1);
  else if (format === 1) sqlite.exec(FROM_TOURNAMENT_1);
  else if (format === 0) sqlite.exec(SCHEMA);
}

/** Lets a tournament of format 1 be read as it is. SQLite keeps a temporary view out of the file. */
export function prepareToRead(sqlite: Sqlite): void {
  const { id, format } = versionOf(sqlite);
  if (id !== APPLICATION_ID || format !== 1) return;
  sqlite.exec("CREATE TEMP VIEW collections AS SELECT 'tournament' AS name, id AS game FROM games");
}

function versionOf(sqlite: Sqlite): { id: number; format: number } {
  return sqlite.rows<{ id: number; format: number }>(
    "SELECT application_id AS id, user_version AS format FROM pragma_application_id, pragma_user_version",
  )[0];
}

/** Looks at a file without SQLite, which might write to it. An empty or absent file passes. */
export function checkHeader(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) throw new InputError("this is a folder; name a file");
  if (!file || (file.isFile() && file.size === 0)) return;
  const header = Buffer.alloc(HEADER.bytes);
  if (file.isFile()) {
    const descriptor = openSync(path, "r");
    readSync(descriptor, header);
    closeSync(descriptor);
  }
  const isOurs = [APPLICATION_ID, MARKS_ID].includes(header.readInt32BE(HEADER.applicationId));
  if (!isOurs || !header.toString("latin1").startsWith(HEADER.magic)) {
    throw new InputError("not a gridarena database, so it is left alone; name another file");
  }
  const format = header.readInt32BE(HEADER.format);
  if (format > FORMAT) {
    throw new InputError(
      `database format ${format} is newer than this gridarena reads (${FORMAT}), so it is left alone; upgrade gridarena`,
    );
  }
}
