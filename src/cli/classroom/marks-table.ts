/** A class's marks, for a person. */
import { outcomeOf } from "../../classroom/feedback/wording.js";
import { decisionsOn, type Grade, noteOn } from "../../classroom/gradebook/grades.js";
import type { Settled } from "../../classroom/gradebook/settle.js";
import { MISSING } from "../../classroom/gradebook/short-list.js";
import { pointsFor, total } from "../../classroom/marks/marks.js";
import { counted, printable } from "../../core/values/text.js";
import { formatClassNotes } from "../../terminal/reports/class-notes.js";
import { alignColumns } from "../../terminal/reports/columns.js";

/** For more students than this, the reasons are left to the feedback pages. */
const MOST_IN_FULL = 5;

/** With `isOwn`, the reader is the student, who has no decisions to make. */
export function formatMarks({ grades, toCheck }: Settled, isOwn: boolean): string {
  const { title, criteria, students, outOf, notes } = grades;
  const rows = students.map(({ name, mark, checks }) => {
    const points = pointsFor(criteria, checks);
    const cells = criteria.map((_, at) => `${checks[at]?.close ? "~" : ""}${points[at] ?? "-"}`);
    return [name, String(mark ?? "-"), ...cells];
  });
  // Those who are missing have a line of their own below.
  const unsettled = toCheck.filter(({ reason }) => reason !== MISSING);
  const table = alignColumns([["Student", "Mark", ...criteria.map(({ id }) => id)], ...rows], 0);
  const anyClose = students.some(({ checks }) => checks.some(({ close }) => close));
  const most = total(criteria.map(({ points }) => points));
  const paragraphs = [
    [`${title}: ${counted(students.length, "student")}, marked out of ${outOf}`],
    table,
    most === outOf
      ? []
      : [`The goals' points are out of ${most}, and the mark is scaled to ${outOf}.`],
    anyClose
      ? ["~ is too close to its threshold to be sure. More --games in that goal may settle it."]
      : [],
    ...(students.length <= MOST_IN_FULL
      ? students.map(reasonsFor)
      : [
          students.flatMap((student) => {
            const note = noteOn({ ...student, late: false, checks: [] });
            // One with no mark is on the teacher's list below.
            return note && student.mark !== null ? `${student.name}: ${note}` : [];
          }),
        ]),
    isOwn ? students.flatMap(doubtAbout) : [],
    unsettled.length > 0 && !isOwn
      ? ["For you to check:", ...unsettled.map(({ name, reason }) => `  ${name}: ${reason}`)]
      : [],
  ];
  const texts = paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join("\n"));
  return `${texts.join("\n\n")}\n${formatClassNotes(notes)}`;
}

/** What the student must still be told: that it is not clear which files to mark. */
function doubtAbout(grade: Grade): string[] {
  const { name, mark, undecided, unsure } = grade;
  const doubt = undecided ?? unsure;
  if (doubt === undefined) return [];
  const notes = mark === null ? [`no mark: ${doubt}`, ...decisionsOn(grade)] : [doubt];
  return [`${name}: ${notes.join("; ")}`];
}

function reasonsFor(grade: Grade): string[] {
  const { name, checks, problem, remarks = [] } = grade;
  if (problem !== undefined) return [`${name}: ${noteOn(grade)}`];
  if (checks.length === 0) return [];
  const lines = checks.map((check) => `${check.id}, ${outcomeOf(check)}: ${check.reason}`);
  return [
    `${name}:`,
    ...[...lines, ...decisionsOn(grade), ...remarks.map((remark) => `remark: ${remark}`)].map(
      (line) => `  ${line}`,
    ),
  ];
}
