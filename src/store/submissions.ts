/** Every version of each student's work, with its files. Equal files are kept once. */
import { createHash } from "node:crypto";
import type { BotPackage } from "../bots/package.js";
import type { Submission } from "../bots/submission.js";
import type { Store } from "./store.js";

export interface Version {
  /** From 1, for each student and assignment. */
  readonly version: number;
  /** The package's id. */
  readonly package: string;
  /** An ISO date and time. */
  readonly received: string;
}

/** Oldest first. */
export function versionsOf(store: Store, assignment: string, student: string): Version[] {
  return store.rows<Version>(
    "SELECT version, package, received FROM submissions WHERE assignment = ? AND student = ? ORDER BY version",
    ...[assignment, student],
  );
}

/** Returns the new version's number. */
export function addVersion(
  store: Store,
  assignment: string,
  student: string,
  bot: BotPackage,
): number {
  return store.write((sqlite) => {
    const version = versionsOf(store, assignment, student).length + 1;
    savePackage(store, bot);
    const values = [assignment, student, version, bot.id, new Date().toISOString()];
    sqlite.run("INSERT INTO submissions VALUES (?, ?, ?, ?, ?)", ...values);
    return version;
  });
}

/** Adds a version for each student whose work has changed. */
export function saveSubmissions(
  store: Store,
  assignment: string,
  all: readonly Submission[],
): void {
  store.write(() => {
    for (const { name, source } of all) {
      const latest = versionsOf(store, assignment, name).at(-1);
      if (source && source.id !== latest?.package) addVersion(store, assignment, name, source);
    }
  });
}

export function savePackage(store: Store, { id, inPlace, foundIn, ...bot }: BotPackage): void {
  store.write((sqlite) => {
    const files = bot.files.map(({ path, bytes }) => {
      const hash = createHash("sha256").update(bytes).digest("hex");
      sqlite.run("INSERT OR IGNORE INTO files VALUES (?, ?)", hash, Buffer.from(bytes));
      return { path, hash };
    });
    sqlite.run(
      "INSERT OR IGNORE INTO packages VALUES (?, ?)",
      id,
      JSON.stringify({ ...bot, files }),
    );
  });
}

export function readPackage(store: Store, id: string): BotPackage | undefined {
  const [row] = store.rows<{ package: string }>("SELECT package FROM packages WHERE id = ?", id);
  if (!row) return undefined;
  const files = store.rows<{ path: string; bytes: ArrayBuffer }>(
    "SELECT value ->> 'path' AS path, bytes FROM json_each(?, '$.files') JOIN files ON hash = value ->> 'hash' ORDER BY key",
    row.package,
  );
  const read = files.map(({ path, bytes }) => ({ path, bytes: Buffer.from(bytes) }));
  return { ...JSON.parse(row.package), id, files: read };
}
