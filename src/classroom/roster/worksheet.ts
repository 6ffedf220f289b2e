/** Moodle's grading worksheet. Its headings follow the site's language, so its cells tell it. */
import { type Columns, columnsOf } from "./columns.js";
import { plainHeading, type Row } from "./table.js";

/** "Participant 501", or "Teilnehmer/in501". */
export const PARTICIPANT = /^(\D{4,}|[^ -~]\D*)\d+$/;
const IDENTIFIER = /^(id$|identif|kennung)/;
const MAXIMUM = /^\d+[.,]\d\d$/;
const EARLY = /early|früh|avance|antes|anticip/i;

/** The first, unless the teacher has moved it. */
export function identifierColumn(table: readonly Row[]): number {
  const places = table
    .slice(0, 2)
    .map((row) => row.findIndex((cell) => IDENTIFIER.test(plainHeading(cell))));
  return Math.max(0, ...places);
}

/** `rows` have a participant in the column `id`. */
export function worksheetColumns(
  headings: Row,
  rows: readonly Row[],
  id: number,
): Columns | undefined {
  if (new Set(rows.map((row) => PARTICIPANT.exec(row[id])?.[1])).size !== 1) return undefined;
  const plain = headings.map(plainHeading);
  const headed = (form: RegExp): number | undefined =>
    placeOf(plain.findIndex((h) => form.test(h)));
  const isMaximum = (_: string, at: number): boolean =>
    MAXIMUM.test(rows[0][at] ?? "") && rows.every((row) => row[at] === rows[0][at]);
  const maximum = headed(/^max(imum)?grade$/) ?? placeOf(headings.findLastIndex(isMaximum));
  const known = columnsOf(headings);
  if (known?.ids.canvas !== undefined) return undefined;
  const isIdentifier = IDENTIFIER.test(plain[id]);
  if (!isIdentifier && (maximum === undefined || known?.names[0][0] === id)) return undefined;

  const email = placeOf(headings.findIndex((_, at) => rows.some((row) => /^\S+@/.test(row[at]))));
  const logins = [...new Set([...(known?.logins ?? []), email ?? id])].filter((at) => at !== id);
  // When marking is blind, a student has no name but the first cell.
  const names = known?.names ?? (email === undefined ? [[id], [id + 1]] : [[id + 1]]);
  const grade = maximum === undefined ? headed(/^(grade|bewertung)$/) : maximum - 1;
  // With no address, only "Upload grading worksheet" takes marks, and it asks for this column too.
  const modified = placeOf(headings.findLastIndex((heading) => /[)）]$/.test(heading)));
  const isUploaded = email === undefined && grade !== undefined;
  const details = [id, ...logins, ...(isUploaded && modified ? [modified] : [])];
  return {
    names,
    logins,
    group: known?.group ?? headed(/^(group|groupe|grupo|gruppe)$/),
    ids: { moodle: id },
    details,
    headings: ["name", ...details.map((at) => headings[at])],
    key: email ?? id,
    status: headed(/^(status|statut|estado)$/) ?? Math.max(...names[0], ...logins) + 1,
    maximum,
    gradeHeading: isUploaded ? headings[grade] : undefined,
  };
}

/** As in "Submitted for grading - 2 hours late". A part with a year is the date of an extension. */
export function isLate(status: string): boolean {
  const [, ...remarks] = status.split(/ [-–—] /);
  return remarks.some((part) => /\d/.test(part) && !/\d{4}/.test(part) && !EARLY.test(part));
}

function placeOf(index: number): number | undefined {
  return index < 0 ? undefined : index;
}
