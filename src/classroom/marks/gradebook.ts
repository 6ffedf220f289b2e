/** The marks for a spreadsheet, or for a learning platform to import: one row a student. */

import { printable } from "../../core/values/text.js";
import { type CsvRow, formatCsv } from "../../files/csv.js";
import { checkOutputPath, type OutputKind, saveFile } from "../../files/files.js";
import { membersOf } from "../roster/match.js";
import type { Enrolled, Roster } from "../roster/read-roster.js";
import { type MarkedStudent, type Marks, markOf, outOf, pointsFor } from "./marks.js";

/** Without it, Excel reads accents in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** Excel ends its lines otherwise, so one that a teacher has worked on there is left alone. */
export const GRADEBOOK: OutputKind = {
  name: "a gradebook as grade left it",
  opening: /^(name|Student),(.*,)?mark,outOf,.*,note\n/,
};

export function saveGradebook(path: string, { criteria, students, roster, missing }: Marks): void {
  const headings = roster?.headings ?? ["name"];
  const details = (enrolled?: Enrolled): CsvRow =>
    headings.slice(1).map((_, column) => enrolled?.details[column] ?? null);
  const most = outOf(criteria);
  const rows: CsvRow[] = [
    [...headings, "mark", "outOf", ...criteria.map(({ id }) => id), "note"],
    ...oneEach(students, roster).map((student) => [
      ...[student.name, ...details(student.enrolled), markOf(criteria, student), most],
      ...[...pointsFor(criteria, student.checks), noteOn(student, roster)],
    ]),
    // No mark, since a zero would be uploaded as one.
    ...missing.map((student) => [
      ...[printable(student.name), ...details(student), null, most],
      ...[...criteria.map(() => null), "missing"],
    ]),
  ];
  // It may have been saved from a spreadsheet while the games were played.
  checkOutputPath(path, GRADEBOOK);
  saveFile(path, BYTE_ORDER_MARK + formatCsv(rows));
}

/** A group's mark goes to each of its members, but for one who handed in alone. */
function oneEach(students: readonly MarkedStudent[], roster?: Roster): MarkedStudent[] {
  const marked = new Set(students.map(({ enrolled }) => enrolled));
  return students.flatMap((student) => {
    const members = roster && !student.enrolled ? membersOf(roster, student.name) : [];
    const rows = members
      .filter((member) => !marked.has(member))
      .map((enrolled) => ({ ...student, name: printable(enrolled.name), enrolled }));
    return rows.length > 0 ? rows : student;
  });
}

export function noteOn(student: MarkedStudent, roster?: Roster): string {
  const { name, late, enrolled, problem, forfeit, checks } = student;
  const isStranger = roster && !enrolled && membersOf(roster, name).length === 0;
  const close = checks.filter((check) => check.close).map(({ id }) => id);
  const notes = [
    late && "late",
    isStranger && "not matched with the roster",
    close.length > 0 && `too close to be sure: ${close.join(", ")}`,
    problem !== undefined && `could not be run: ${problem}`,
    forfeit !== undefined && `forfeited: ${forfeit}`,
  ];
  return printable(notes.filter(Boolean).join("; "));
}
