/** Marks as CSV files: each assignment's gradebook, for a platform, and the term's overview. */
import {
  formatTable,
  howToImport,
  importCells,
  importFault,
  importHeadings,
} from "../../classroom/gradebook/gradebook.js";
import { inNameOrder, total } from "../../classroom/marks/marks.js";
import { maximumFor } from "../../classroom/roster/maxima.js";
import type { CsvRow } from "../../files/csv.js";
import { rescaled, statusesOf, statusOf } from "./marks.js";
import type { Assignment, Course } from "./read-course.js";
import type { Term } from "./term.js";

/** A student with no mark has no row, because an empty cell would erase the platform's mark. */
export function gradebookOf(term: Term, assignment: Assignment): string {
  const { roster } = term.course;
  const most = scaleOf(term.course, assignment);
  const rows = statusesOf(term, assignment).flatMap(({ person: { enrolled }, mark, outOf }) => {
    if (mark === undefined || importFault(roster, enrolled)) return [];
    const row = { name: enrolled.name, enrolled, mark: rescaled(mark, outOf, most), outOf: most };
    return [importCells(row, roster)];
  });
  return formatTable([importHeadings(roster), ...rows]);
}

/** A row for each student, and two columns for each assignment. A cell with no mark is empty. */
export function overviewOf(term: Term): string {
  const { roster, assignments } = term.course;
  const maxima = assignments.map((it) => scaleOf(term.course, it));
  const rows = inNameOrder(term.people).map((person): CsvRow => {
    const marks = assignments.map((assignment, at) => {
      const { mark, outOf } = statusOf(term, assignment, person);
      return mark === undefined ? null : rescaled(mark, outOf, maxima[at]);
    });
    const given = marks.filter((mark) => mark !== null);
    const { name, details } = person.enrolled;
    return [
      ...[name, ...details],
      ...marks.flatMap((mark, at) => [mark, maxima[at]]),
      given.length > 0 ? total(given) : null,
    ];
  });
  const columns = assignments.flatMap(({ name }) => [name, `${name} (outOf)`]);
  return formatTable([[...roster.headings, ...columns, "total"], ...rows]);
}

/** A platform takes a mark as it is, so each is scaled to the platform's maximum. */
function scaleOf({ roster }: Course, { name, title, outOf }: Assignment): number {
  return maximumFor(roster.maxima, name, title) ?? outOf;
}

export function noteOnScale(course: Course, { name, title, outOf }: Assignment): string[] {
  const most = maximumFor(course.roster.maxima, name, title);
  if (course.roster.maxima.length === 0 || most === outOf) return [];
  return [
    most === undefined
      ? `In the downloads, ${name} is not scaled: it is out of ${outOf}, because the roster has several maximum grades and none for ${name}. To scale it, add a column "${name} - Max Points" to the roster.`
      : `In the downloads, ${name} is scaled from ${outOf} to the roster's maximum of ${most}.`,
  ];
}

/** What the teacher should know before importing an assignment's gradebook. */
export function notesOnImport(term: Term, assignment: Assignment): string[] {
  const { roster } = term.course;
  const leftOut = statusesOf(term, assignment).flatMap(({ person, mark }) => {
    const fault = mark !== undefined && importFault(roster, person.enrolled);
    return fault ? `${person.name} has a mark but no row, because ${fault}.` : [];
  });
  return [
    `The gradebook has a row for each student who has a mark. ${howToImport(roster)}`,
    ...noteOnScale(term.course, assignment),
    ...leftOut,
  ];
}
