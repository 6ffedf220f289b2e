/** Names a class's submissions, and tells the teacher of all that was left out or chosen. */
import { dirname, relative } from "node:path";
import { InputError } from "../../core/errors.js";
import { listNames } from "../../core/values/text.js";
import { type Identified, identify } from "../roster/identify.js";
import type { Ownership } from "../roster/match.js";
import type { Roster } from "../roster/read-roster.js";
import type { Collection } from "./collect.js";
import type { Input } from "./sort-out.js";
import type { Selection, StudentFiles } from "./student-files.js";

export interface LeftOut extends Pick<Collection, "faults"> {
  /** Files in a class's folder that are no submission, and no part of one. */
  readonly strays: readonly Input[];
  /** Files and folders with no bot in them, which a bot beside them uses. */
  readonly parts?: readonly Input[];
}

export interface RollCallOptions {
  readonly roster?: Roster;
  /** One line for the teacher. */
  say(text: string): void;
}

export function callRoll<S extends Pick<StudentFiles, "name" | "account" | "origin"> & Selection>(
  { submissions, strays, parts = [], faults }: LeftOut & { readonly submissions: readonly S[] },
  { roster, say }: RollCallOptions,
  isStudents: (submission: S) => boolean = () => true,
): Omit<Identified<S>, "doubts"> {
  const { students, missing, doubts } = identify(submissions, roster, isStudents);
  if (roster)
    checkRoster(
      students.filter((_, at) => isStudents(submissions[at])),
      roster,
    );
  const list = (inputs: readonly Input[]): string =>
    listNames(inputs.map(({ origin }) => relative(".", origin)));
  if (strays.length > 0) say(`Not submissions, so left out: ${list(strays)}.`);
  if (parts.length > 0) say(`Taken as parts of the bots that use them: ${list(parts)}.`);
  for (const fault of faults) say(`Left out: ${fault}.`);
  for (const { name, marked, passedOver = [], undecided } of students) {
    if (!marked || undecided || passedOver.length === 0) continue;
    say(`${name}: took ${marked}, and passed over ${listNames(passedOver)}.`);
  }
  for (const doubt of doubts) say(doubt);
  return { students, missing };
}

/** A download that matches nobody is another class's, or is named in a way that we did not read. */
function checkRoster(
  students: readonly (Pick<StudentFiles, "name" | "account" | "origin"> & Ownership)[],
  roster: Roster,
): void {
  const fromPlatforms = students.filter(({ account }) => account);
  const downloads = [...new Set(fromPlatforms.map(({ origin }) => dirname(origin)))]
    .map((download) => fromPlatforms.filter(({ origin }) => dirname(origin) === download))
    // A late download may hold just one student, who has joined since.
    .filter(({ length }) => length > 1);
  const isDownload = students.length > 1 || fromPlatforms.length > 0;
  const strangers = [...(isDownload ? [students] : []), ...downloads].find((group) =>
    group.every(({ doubt }) => doubt?.candidates.length === 0),
  );
  if (!strangers) return;
  const [{ name, account }] = strangers;
  const isBlind = strangers.every((other) => other.name.startsWith("anon_"));
  const fix = account
    ? "give this class's roster, with a Group column for groups, or the worksheet for blind marking"
    : "give this class's roster, or say with --names how the files are named";
  throw new InputError(
    `nobody in this download is on the roster: it has ${name}, and the roster has ${roster.students[0].name}; ${isBlind ? "its names are hidden, so leave --roster out" : fix}`,
  );
}
