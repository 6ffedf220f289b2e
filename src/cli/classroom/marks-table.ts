/** A class's marks, for a person. */
import { noteOn } from "../../classroom/marks/gradebook.js";
import {
  type MarkedStudent,
  type Marks,
  markOf,
  outOf,
  pointsFor,
} from "../../classroom/marks/marks.js";
import { counted, printable } from "../../core/values/text.js";
import { formatClassNotes } from "../../terminal/reports/class-notes.js";
import { alignColumns } from "../../terminal/reports/columns.js";

/** For more students than this, the reasons are left to the feedback pages. */
const MOST_IN_FULL = 5;

export function formatMarks({ title, criteria, students, roster, notes }: Marks): string {
  const rows = students.map((student) => {
    const points = pointsFor(criteria, student.checks);
    const cells = student.checks.map(({ close }, index) => `${close ? "~" : ""}${points[index]}`);
    return [student.name, String(markOf(criteria, student)), ...cells];
  });
  const table = alignColumns([["Student", "Mark", ...criteria.map(({ id }) => id)], ...rows], 0);
  const anyClose = students.some(({ checks }) => checks.some(({ close }) => close));
  const paragraphs = [
    [`${title}: ${counted(students.length, "student")}, marked out of ${outOf(criteria)}`],
    table,
    anyClose
      ? ["~ is too close to its threshold to be sure. More --games in that goal may settle it."]
      : [],
    ...(students.length <= MOST_IN_FULL
      ? students.map(reasonsFor)
      : [
          students.flatMap((student) => {
            const note = noteOn({ ...student, late: false, checks: [] }, roster);
            return note ? `${student.name}: ${note}` : [];
          }),
        ]),
  ];
  const texts = paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join("\n"));
  return `${texts.join("\n\n")}\n${formatClassNotes(notes)}`;
}

function reasonsFor({ name, checks, problem, remarks = [] }: MarkedStudent): string[] {
  if (problem !== undefined) return [`${name}: could not be run: ${problem}`];
  const lines = checks.map(
    ({ id, passed, reason }) => `${id}, ${passed ? "passed" : "not passed"}: ${reason}`,
  );
  return [`${name}:`, ...[...lines, ...remarks].map((line) => `  ${line}`)];
}
