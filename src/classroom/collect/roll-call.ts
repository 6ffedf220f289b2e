/** Names a class's submissions, and tells the teacher of all that was left out or chosen. */
import { relative } from "node:path";
import { listNames } from "../../core/values/text.js";
import { type Identified, identify } from "../roster/identify.js";
import type { Roster } from "../roster/read-roster.js";
import type { Collection, Place } from "./collect.js";
import type { HandIn } from "./hand-in.js";

export interface LeftOut extends Pick<Collection, "faults"> {
  /** Files in a class's folder that are no submission, and no part of one. */
  readonly strays: readonly Place[];
}

export interface RollCallOptions {
  readonly roster?: Roster;
  /** One line for the teacher. */
  say(text: string): void;
}

export function callRoll<S extends Pick<HandIn, "name" | "account" | "note">>(
  { submissions, strays, faults }: LeftOut & { readonly submissions: readonly S[] },
  { roster, say }: RollCallOptions,
  isStudents?: (submission: S) => boolean,
): Omit<Identified<S>, "doubts"> {
  const { students, missing, doubts } = identify(submissions, roster, isStudents);
  const names = strays.map(({ origin }) => relative(".", origin));
  if (names.length > 0) say(`Not submissions, so left out: ${listNames(names)}.`);
  for (const fault of faults) say(`Left out: ${fault}.`);
  for (const { name, note } of students) if (note) say(`${name}: ${note}.`);
  for (const doubt of doubts) say(doubt);
  return { students, missing };
}
