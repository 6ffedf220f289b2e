/** Reads the flags that say how to find a class's work. */
import { resolve } from "node:path";
import { EntryPattern } from "../../bots/entry-pattern.js";
import type { Flags } from "../../catalogue/flags.js";
import { readStarters } from "../../classroom/alike/starters.js";
import type { ClassRequest } from "../../classroom/bots/class.js";
import { readRoster } from "../../classroom/roster/read-roster.js";

const OWN_FILES = ["roster", "starter", "scheme", "csv", "feedback"];

export type ClassFlags = Pick<
  ClassRequest,
  "pattern" | "roster" | "starters" | "isPrivate" | "trusted"
>;

export function readClassFlags(flags: Flags, database?: string): ClassFlags {
  const pattern = flags.text("entry");
  const own = OWN_FILES.flatMap((name) => flags.text(name) || []).map((path) => resolve(path));
  // The database holds the seed. Its journal and its lock lie beside it.
  const isDatabase = (path: string): boolean =>
    database !== undefined && `${path}-`.startsWith(`${resolve(database)}-`);
  return {
    pattern: pattern === undefined ? undefined : new EntryPattern(pattern),
    roster: flags.file("roster", readRoster),
    starters: readStarters(flags.text("starter")),
    trusted: flags.has("no-sandbox"),
    isPrivate: (path) => own.includes(path) || isDatabase(path),
  };
}
