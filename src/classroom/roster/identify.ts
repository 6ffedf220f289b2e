/** Gives each submission the name by which its teacher knows the student. */
import type { StudentFiles } from "../collect/student-files.js";
import { finderOf, isSameName, type Ownership, takeAttendance } from "./match.js";
import type { Enrolled, Roster } from "./read-roster.js";

type Signed = Pick<StudentFiles, "name" | "account" | "late">;

export interface Identified<H extends Signed> {
  readonly students: (H & Ownership)[];
  readonly missing: readonly Enrolled[];
  /** What the teacher has to settle. */
  readonly doubts: readonly string[];
}

/** `isStudents` leaves out what no roster lists, such as a built-in bot. */
export function identify<H extends Signed>(
  submissions: readonly H[],
  roster?: Roster,
  isStudents: (submission: H) => boolean = () => true,
): Identified<H> {
  const attendance = roster && takeAttendance(submissions.filter(isStudents), roster);
  const doubts = new Set<string | undefined>();
  const named = submissions.map((submission) => {
    const owner = attendance?.owners.get(submission) ?? {};
    const { enrolled, members = [], doubt } = owner;
    doubts.add(doubt?.reason ?? groupDoubt(submission, enrolled));
    const late = submission.late || enrolled?.late || members.some((member) => member.late);
    return { ...submission, ...owner, late, name: nameOf(submission, enrolled) };
  });
  const students = named.map((student) => {
    const id = student.account?.id;
    const hasNamesake = named.some(
      (other) => other.name === student.name && other.account?.id !== id,
    );
    return id && hasNamesake ? { ...student, name: `${student.name} (${id})` } : student;
  });
  const missing = attendance?.missing ?? [];
  return { students, missing, doubts: [...doubts].filter((doubt) => doubt !== undefined) };
}

/** Canvas runs a name together, GitHub has only a login, and blind marking has no name. */
function nameOf({ name, account }: Signed, enrolled?: Enrolled): string {
  const isSpelledOut =
    !account ||
    (account.platform === "moodle" && !(account.id && enrolled?.name.endsWith(account.id)));
  return enrolled && !isSpelledOut ? enrolled.name : name;
}

/** Canvas's gradebook does not say who is in which group. */
function groupDoubt({ name, account }: Signed, enrolled?: Enrolled): string | undefined {
  if (account?.platform !== "canvas" || !enrolled || enrolled.group !== undefined) return undefined;
  if (isSameName(enrolled.name, name) || name.startsWith("anon")) return undefined;
  return `${name} has the number of ${enrolled.name}. If it is a group, add a Group column to the roster, so that it counts for each member.`;
}

/** A name that tells this student from any namesake. */
export function labelOf({ students, key }: Roster, student: Enrolled): string {
  const { name, ids, details } = student;
  const id = Object.values(ids).find(Boolean) ?? details[key ?? -1];
  const hasNamesake = students.some((other) => other !== student && other.name === name);
  return hasNamesake && id ? `${name} (${id})` : name;
}

/** Finds the one student whom a teacher means: by a name, a label, a login or an address. */
export function lookUpIn(roster?: Roster): (signed: Signed) => Enrolled | undefined {
  const find = roster && finderOf(roster);
  return (signed) => {
    const [, name, id] = /^(.+) \(([^()]+)\)$/.exec(signed.name) ?? [];
    const hasId = ({ ids, details }: Enrolled): boolean =>
      [...Object.values(ids), ...details].includes(id);
    const labelled = id ? (find?.({ name }).candidates.filter(hasId) ?? []) : [];
    const found = labelled.length > 0 ? labelled : (find?.(signed).candidates ?? []);
    return found.length === 1 ? found[0] : undefined;
  };
}

/** The roster's numbers and addresses, by submission. A group has those of all its members. */
export function identifiersOf(
  { headings: [, ...headings] }: Roster,
  students: readonly (Ownership & { readonly name: string })[],
): { headings: string[]; rows: string[][] } {
  const rows = students.map(({ name, enrolled, members = enrolled ? [enrolled] : [] }) => [
    name,
    ...headings.map((_, at) => members.map(({ details }) => details[at]).join("; ")),
  ]);
  return { headings, rows };
}
