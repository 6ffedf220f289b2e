/**
 * A teacher may set one scheme in several weeks, and mark each with the same command. Only the work
 * tells these *editions* of the assignment apart. They count from 1, and each has its own seed.
 */
import type { Store } from "./store.js";

/** By the student's name, a hash of what they submitted. */
export type ClassWork = ReadonlyMap<string, string>;

interface Edition {
  readonly edition: number;
  /** How many students it has had. */
  readonly size: number;
  /** How many students of this run it has had, and how many of those with the same work. */
  readonly known: number;
  readonly same: number;
}

const COMPARE = `SELECT edition, count(DISTINCT student) AS size, count(DISTINCT key) AS known,
    count(CASE WHEN value = hash THEN 1 END) AS same
  FROM editions LEFT JOIN json_each(?) ON key = student
  WHERE assignment = ? GROUP BY edition ORDER BY same DESC, edition DESC`;

/** The `expected` one, or else the likeliest, unless this work replaces it. */
export function findEdition(
  store: Store,
  assignment: string,
  work: ClassWork,
  expected?: number,
): number {
  const all = store.rows<Edition>(COMPARE, JSON.stringify(Object.fromEntries(work)), assignment);
  const replaced = all.filter(isReplaced).map(({ edition }) => edition);
  const editions = [...(expected ? [expected] : []), ...all.map(({ edition }) => edition)];
  return editions.find((it) => !replaced.includes(it)) ?? Math.max(0, ...editions) + 1;
}

/** Late and corrected work comes from a few students, or comes with the rest of the class's. */
function isReplaced({ size, known, same }: Edition): boolean {
  return known - same > Math.max(1, size / 3, 2 * same);
}

export function saveEdition(
  store: Store,
  assignment: string,
  edition: number,
  work: ClassWork,
): void {
  const sql = "INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)";
  store.write((sqlite) => {
    for (const [student, hash] of work) sqlite.run(sql, assignment, edition, student, hash);
  });
}

/** As the store and a gradebook name it. */
export function nameOfEdition(assignment: string, edition = 1): string {
  return edition > 1 ? `${assignment} #${edition}` : assignment;
}
