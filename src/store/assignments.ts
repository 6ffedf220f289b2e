/** What marking keeps beside its games: each assignment's seed, and results such as a lab's. */
import { randomBytes } from "node:crypto";
import { earlierSeed, hasEarlierStudents } from "./format-1.js";
import { fromBlob, toBlob } from "./sqlite.js";
import type { Store } from "./store.js";

/** The teacher may yet install the package, so a result with this error does not stand. */
export const LACKED_PACKAGE = /\b(ModuleNotFoundError|ImportError|No module named)\b/;

/** Too many bits for a bot to try every seed, and so work out the board. */
export function secretSeed(): string {
  return randomBytes(16).toString("hex");
}

/**
 * Each assignment draws its own seed, once. A file of format 1 had one seed, which goes to any
 * assignment that was marked with it, and to the first that asks if a student's work was.
 */
export async function seedOf(
  store: Store,
  assignment: string,
  wasMarkedWith?: (earlierSeed: string) => boolean | Promise<boolean>,
): Promise<string> {
  const kept = (): string | undefined =>
    store.rows<{ seed: string }>("SELECT seed FROM assignments WHERE name = ?", assignment)[0]
      ?.seed;
  const earlier = kept() ? undefined : earlierSeed(store);
  const isFirst = store.rows("SELECT 1 FROM assignments").length === 0;
  const goesOn =
    earlier && ((isFirst && hasEarlierStudents(store)) || (await wasMarkedWith?.(earlier)));
  const seed = goesOn ? earlier : secretSeed();
  return store.write((sqlite) => {
    sqlite.run("INSERT OR IGNORE INTO assignments VALUES (?, ?)", assignment, seed);
    return kept() ?? seed;
  });
}

/** Works a result out, unless the store has it. `key` is a hash of all that determines it. */
export async function computeOnce<T>(
  store: Store,
  key: string,
  compute: () => Promise<T>,
): Promise<T> {
  const [row] = store.rows<{ result: ArrayBuffer }>(
    "SELECT result FROM results WHERE key = ?",
    key,
  );
  if (row) return fromBlob<T>(row.result);
  const result = await compute();
  if (LACKED_PACKAGE.test(JSON.stringify(result))) return result;
  store.write((sqlite) => sqlite.run("REPLACE INTO results VALUES (?, ?)", key, toBlob(result)));
  return result;
}
