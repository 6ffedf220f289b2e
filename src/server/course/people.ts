/** The students. Each keeps one number through every change to the roster, and so all their work. */
import { tidyName } from "../../bots/submission.js";
import { labelOf } from "../../classroom/roster/identify.js";
import { isSameName } from "../../classroom/roster/match.js";
import type { Enrolled, Roster } from "../../classroom/roster/read-roster.js";
import { InputError } from "../../core/errors.js";
import type { Store } from "../../store/store.js";

export interface Person {
  readonly id: number;
  /** It tells them from any namesake. */
  readonly name: string;
  readonly enrolled: Enrolled;
  readonly team: Team;
}

/** A group of the roster, or a student who is in none. */
export interface Team {
  /** What the store knows it by. */
  readonly key: string;
  /** For all the class to see. No other team has it. */
  readonly name: string;
  readonly members: Person[];
}

interface Row {
  readonly id: number;
  readonly name: string;
  readonly identifier: string;
  readonly enrolled: number;
}

type Match = (now: Omit<Row, "id" | "enrolled">, before: Row) => boolean;

/** Surest first. Someone who left the roster is not taken for a newcomer of the same name. */
const MATCHES: readonly Match[] = [
  (now, before) => now.identifier === before.identifier && now.name === before.name,
  (now, before) => now.identifier === before.identifier && now.identifier !== "",
  (now, before) =>
    (before.enrolled === 1 || !before.identifier || !now.identifier) &&
    isSameName(now.name, before.name),
];

export function matchPeople(store: Store, roster: Roster): Person[] {
  const rows = store.rows<Row>("SELECT id, name, identifier, enrolled FROM people ORDER BY id");
  const listed = roster.students.map((it) => ({ name: it.name, identifier: keyOf(roster, it) }));
  checkDistinct(listed);
  const unclaimed = new Set(rows);
  const ids: number[] = [];
  for (const matches of MATCHES) {
    for (const [at, now] of listed.entries()) {
      const [row, another] = ids[at] ? [] : [...unclaimed].filter((it) => matches(now, it));
      if (!row || another) continue;
      ids[at] = row.id;
      unclaimed.delete(row);
    }
  }
  let lastId = rows.at(-1)?.id ?? 0;
  const teams = new Map<string, Team>();
  return roster.students.map((enrolled, at) => {
    const id = ids[at] ?? ++lastId;
    const person = {
      id,
      enrolled,
      name: labelOf(roster, enrolled),
      team: teamOf(teams, enrolled, id),
    };
    person.team.members.push(person);
    return person;
  });
}

export function savePeople(store: Store, roster: Roster, people: readonly Person[]): void {
  store.write((sqlite) => {
    sqlite.exec("UPDATE people SET enrolled = 0");
    for (const { id, enrolled } of people) {
      sqlite.run(
        `INSERT INTO people VALUES (?, ?, ?, 1, NULL) ON CONFLICT (id)
         DO UPDATE SET name = excluded.name, identifier = excluded.identifier, enrolled = 1`,
        ...[id, enrolled.name, keyOf(roster, enrolled)],
      );
    }
  });
}

/** Those who have uploaded work, and whom the roster no longer lists. */
export function formerStudents(store: Store): string[] {
  const sql = "SELECT name FROM people WHERE NOT enrolled AND id IN (SELECT author FROM uploads)";
  return store.rows<Row>(sql).map(({ name }) => name);
}

function keyOf({ key }: Roster, { details }: Enrolled): string {
  return details[key ?? -1]?.toLowerCase() ?? "";
}

function checkDistinct(listed: readonly { name: string; identifier: string }[]): void {
  const seen = new Set<string>();
  for (const { name, identifier } of listed) {
    if (seen.has(`${name} ${identifier}`)) {
      throw new InputError(
        `the roster lists ${name} twice; remove one, or give each an e-mail address of their own`,
      );
    }
    seen.add(`${name} ${identifier}`);
  }
}

function teamOf(teams: Map<string, Team>, enrolled: Enrolled, id: number): Team {
  // A spreadsheet often has a dash, or the like, for no group.
  const group = /^([^\p{L}\d]*|none|n\/a|no group)$/iu.test(enrolled.group ?? "")
    ? undefined
    : enrolled.group?.normalize().replace(/\s+/g, " ");
  const key = group ? `group ${group.toLowerCase()}` : `student ${id}`;
  const team = teams.get(key) ?? {
    key,
    name: freeName(group ?? enrolled.name, [...teams.values()]),
    members: [],
  };
  teams.set(key, team);
  return team;
}

/** A name that can sit in a game, beside those that are taken. */
export function freeName(wanted: string, taken: readonly { readonly name: string }[]): string {
  const plain = tidyName(wanted);
  let name = plain;
  for (let suffix = 2; taken.some((other) => other.name === name); suffix++) {
    name = `${plain}-${suffix}`;
  }
  return name;
}
