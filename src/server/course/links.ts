/**
 * Personal links. The database holds only their hashes. The links themselves are in two files for
 * the teacher, which the server does not need in order to let anyone in.
 */
import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../catalogue/decode.js";
import { within } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import { formatCsv } from "../../files/csv.js";
import { explained } from "../../files/files.js";
import type { Person } from "./people.js";
import type { Term } from "./term.js";

export const INVITES_FILE = "invites.csv";
export const TEACHER_FILE = "teacher-link.txt";
export const TEACHER = "teacher";
const TOKENS = /(?<=\/join\/)[\da-f]{40}/g;

export type User = Person | typeof TEACHER;

export class Links {
  readonly #term: Term;
  readonly #origin: () => string;
  /** The students' tokens, by hash. */
  readonly #seen = new Map<string, string>();

  constructor(term: Term, origin: () => string) {
    this.#term = term;
    this.#origin = origin;
  }

  userOf(token: string): User | undefined {
    const { store, facts, people } = this.#term;
    const hash = hashOfToken(token);
    if (hash === facts.get(TEACHER)) return TEACHER;
    const [row] = store.rows<{ id: number }>("SELECT id FROM people WHERE link_hash = ?", hash);
    return people.find(({ id }) => id === row?.id);
  }

  /** A new one, if its file has been deleted. */
  teachersLink(): string {
    const known = this.#tokensIn(TEACHER_FILE).get(this.#term.facts.get(TEACHER) ?? "");
    const token = known ?? newToken();
    this.#save(TEACHER_FILE, `${this.#linkOf(token)}\n`);
    if (!known) this.#term.setFact(TEACHER, hashOfToken(token));
    return this.#linkOf(token);
  }

  /** Gives a link to each student who has none, and a new one to `renewed`. Returns all, by id. */
  invite(renewed?: Person): Map<number, string> {
    const { store, people, course } = this.#term;
    // A row that left the roster by a slip gets its link back.
    for (const [hash, token] of this.#tokensIn(INVITES_FILE)) this.#seen.set(hash, token);
    // If the file cannot be written, no link is made that nobody would ever see.
    return store.write((sqlite) => {
      const links = new Map<number, string>();
      for (const { id } of people) {
        const sql = "SELECT link_hash AS hash FROM people WHERE id = ?";
        const [{ hash }] = sqlite.rows<{ hash: string | null }>(sql, id);
        const token = hash && id !== renewed?.id ? this.#seen.get(hash) : newToken();
        if (!token) continue;
        sqlite.run("UPDATE people SET link_hash = ? WHERE id = ?", hashOfToken(token), id);
        links.set(id, this.#linkOf(token));
      }
      // A mail merge needs the addresses, and Excel needs the byte order mark to read accents.
      const rows = people.map(({ id, name, enrolled }) => [
        name,
        ...enrolled.details.map(printable),
        links.get(id) ?? null,
      ]);
      const headings = ["name", ...course.roster.headings.slice(1), "link"];
      this.#save(INVITES_FILE, `\ufeff${formatCsv([headings, ...rows])}`);
      return links;
    });
  }

  #linkOf(token: string): string {
    return `${this.#origin()}/join/${token}`;
  }

  /** By hash. A spreadsheet may have saved the file in any form. */
  #tokensIn(name: string): Map<string, string> {
    const path = join(this.#term.folder, name);
    const tokens = existsSync(path) ? decodeText(readFileSync(path)).match(TOKENS) : [];
    return new Map(tokens?.map((token) => [hashOfToken(token), token]));
  }

  #save(name: string, text: string): void {
    const path = join(this.#term.folder, name);
    const write = (): void => {
      writeFileSync(`${path}.tmp`, text, { mode: 0o600, flush: true });
      renameSync(`${path}.tmp`, path);
    };
    within(path, () => explained(write));
  }
}

function newToken(): string {
  return randomBytes(20).toString("hex");
}

function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
