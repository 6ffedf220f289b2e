/** Gives each hand-in the name by which its teacher knows the student. */
import type { HandIn } from "../collect/hand-in.js";
import { takeAttendance } from "./match.js";
import type { Enrolled, Roster } from "./read-roster.js";

type Signed = Pick<HandIn, "name" | "account">;

export interface Identified<H extends Signed> {
  readonly students: (H & { readonly enrolled?: Enrolled })[];
  readonly missing: readonly Enrolled[];
  /** What the teacher has to settle. */
  readonly doubts: readonly string[];
}

/** `isStudents` leaves out what no roster lists, such as a built-in bot. */
export function identify<H extends Signed>(
  handIns: readonly H[],
  roster?: Roster,
  isStudents: (handIn: H) => boolean = () => true,
): Identified<H> {
  const attendance = roster && takeAttendance(handIns.filter(isStudents), roster);
  const named = handIns.map((handIn) => {
    const enrolled = attendance?.enrolled.get(handIn);
    // Canvas runs a name together, and GitHub has only a login.
    const isSpelledOut = (handIn.account?.platform ?? "moodle") === "moodle";
    return { ...handIn, enrolled, name: enrolled && !isSpelledOut ? enrolled.name : handIn.name };
  });
  const students = named.map((student) => {
    const id = student.account?.id;
    const hasNamesake = named.some(
      (other) => other.name === student.name && other.account?.id !== id,
    );
    return id && hasNamesake ? { ...student, name: `${student.name} (${id})` } : student;
  });
  return { students, missing: attendance?.missing ?? [], doubts: attendance?.doubts ?? [] };
}
