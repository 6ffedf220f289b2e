/** The term's gradebook: a row for each student, and two columns for each assignment. */
import { inNameOrder, total } from "../../classroom/marks/marks.js";
import { type Maximum, maximumFor } from "../../classroom/roster/maxima.js";
import { printable } from "../../core/values/text.js";
import { type CsvRow, formatCsv } from "../../files/csv.js";
import { rescaled, statusOf } from "./marks.js";
import type { Assignment, Course } from "./read-course.js";
import type { Term } from "./term.js";

/** A platform takes a mark as it is, so each is scaled to its maximum. A cell with no mark is empty. */
export function gradebookOf(term: Term): string {
  const { roster, assignments } = term.course;
  const maxima = assignments.map((it) => maximumOf(term.course, it) ?? it.outOf);
  const rows = inNameOrder(term.people).map((person): CsvRow => {
    const marks = assignments.map((assignment, at) => {
      const { mark, outOf } = statusOf(term, assignment, person);
      return mark === undefined ? null : rescaled(mark, outOf, maxima[at]);
    });
    const given = marks.filter((mark) => mark !== null);
    const { name, details } = person.enrolled;
    return [
      ...[name, ...details].map(printable),
      ...marks.flatMap((mark, at) => [mark, maxima[at]]),
      given.length > 0 ? total(given) : null,
    ];
  });
  // Canvas finds an assignment by the heading. Canvas's row of maxima would abort Moodle's import.
  const columns = assignments.flatMap(({ name }) => [name, `${name} (outOf)`]);
  // Without the byte order mark, Excel reads accents in the system's old encoding.
  return `\ufeff${formatCsv([[...roster.headings, ...columns, "total"], ...rows])}`;
}

/** The roster's maximum under the assignment's name, its title or no name, or else its only one. */
function maximumOf({ roster }: Course, { name, title }: Assignment): number | undefined {
  const plain = (text: string): string =>
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, "");
  const under = (wanted: string): Maximum[] =>
    roster.maxima.filter((it) => plain(it.title) === plain(wanted));
  const found = [name, title, ""].map(under).find((maxima) => maxima.length > 0);
  return maximumFor(found ?? roster.maxima, "");
}

/** What the teacher should know before importing it. */
export function notesOnScale(course: Course): string[] {
  if (course.roster.maxima.length === 0) return [];
  return course.assignments.flatMap((assignment) => {
    const [{ name, outOf }, most] = [assignment, maximumOf(course, assignment)];
    if (most === outOf) return [];
    return most === undefined
      ? `In the gradebook, ${name} is not scaled: it is out of ${outOf}, because the roster has several maximum grades and none for ${name}. To scale it, add a column "${name} - Max Points" to the roster.`
      : `In the gradebook, ${name} is scaled from ${outOf} to the roster's maximum of ${most}.`;
  });
}
