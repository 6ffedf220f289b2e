/** Reads the flags that say how to find a class's work. */

import { resolve } from "node:path";
import { EntryPattern } from "../../bots/entry-pattern.js";
import { readSource } from "../../bots/folders.js";
import type { Flags } from "../../catalogue/flags.js";
import { readStarters } from "../../classroom/alike/starters.js";
import type { ClassRequest } from "../../classroom/bots/class.js";
import { readNamePattern } from "../../classroom/collect/platforms.js";
import { FEEDBACK } from "../../classroom/feedback/write-feedback.js";
import { GRADEBOOK } from "../../classroom/gradebook/gradebook.js";
import { shortListPath } from "../../classroom/gradebook/short-list.js";
import { readRoster } from "../../classroom/roster/read-roster.js";
import { readTableFile } from "../../classroom/roster/table.js";

const OPENING_LENGTH = 2000;
const OWN_FILES = ["roster", "starter", "scheme", "csv", "feedback", "overrides"];
/** A student who checks their own bot needs none of these. */
const CLASS_FLAGS = ["roster", "csv", "feedback", "overrides"];

export type ClassFlags = Pick<
  ClassRequest,
  "pattern" | "names" | "roster" | "starters" | "isPrivate" | "trusted" | "isForClass"
>;

export async function readClassFlags(flags: Flags, database?: string): Promise<ClassFlags> {
  const [roster, csv] = [flags.text("roster"), flags.text("csv")];
  const [pattern, names] = [flags.text("entry"), flags.text("names")];
  const own = OWN_FILES.flatMap((name) => flags.text(name) || []).map((path) => resolve(path));
  if (csv) own.push(resolve(shortListPath(csv)));
  // The database holds the seed. Its journal and its lock lie beside it.
  const isDatabase = (path: string): boolean =>
    database !== undefined && `${path}-`.startsWith(`${resolve(database)}-`);
  return {
    pattern: pattern === undefined ? undefined : new EntryPattern(pattern),
    names: names === undefined ? undefined : readNamePattern(names),
    roster: roster === undefined ? undefined : await readTableFile(roster, readRoster),
    starters: readStarters(flags.text("starter")),
    trusted: flags.has("no-sandbox"),
    isForClass: CLASS_FLAGS.some((name) => flags.has(name)),
    isPrivate: (path) => own.includes(path) || isDatabase(path) || holdsMarks(path),
  };
}

/** An earlier run may have left them among the class's files, where a bot could name them as its data. */
function holdsMarks(path: string): boolean {
  if (!/\.(csv|html)$|_feedback\.\w+$/i.test(path)) return false;
  const opening = readSource(path).text.slice(0, OPENING_LENGTH);
  return (
    path.endsWith(shortListPath("")) ||
    [GRADEBOOK, FEEDBACK].some((kind) => kind.opening.test(opening))
  );
}
