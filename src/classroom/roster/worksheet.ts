/** Moodle's grading worksheet. Its headings follow the site's language, so its cells tell it. */
import { type Columns, columnsOf } from "./columns.js";
import { plainHeading, type Row } from "./table.js";

/** "Participant 501", or "Teilnehmer/in501". */
const PARTICIPANT = /^(\D{4,}|[^ -~]\D*)\d+$/;
const MAXIMUM = /^\d+[.,]\d\d$/;
const EARLY = /early|früh|avance|antes|anticip/i;

export function worksheetColumns(headings: Row, rows: readonly Row[]): Columns | undefined {
  const words = new Set(rows.map(([cell]) => PARTICIPANT.exec(cell)?.[1]));
  if (words.size !== 1 || words.has(undefined) || PARTICIPANT.test(headings[0])) return undefined;
  const plain = headings.map(plainHeading);
  const headed = (form: RegExp): number | undefined =>
    placeOf(plain.findIndex((h) => form.test(h)));
  const isMaximum = (_: string, at: number): boolean =>
    MAXIMUM.test(rows[0][at] ?? "") && rows.every((row) => row[at] === rows[0][at]);
  const maximum = headed(/^max(imum)?grade$/) ?? placeOf(headings.findLastIndex(isMaximum));
  const known = columnsOf(headings);
  const isIdentifier = /^(id$|identif|kennung)/.test(plain[0]);
  if (!isIdentifier && (maximum === undefined || known?.names[0][0] === 0)) return undefined;

  const email = placeOf(headings.findIndex((_, at) => rows.some((row) => /^\S+@/.test(row[at]))));
  const logins = [...new Set([...(known?.logins ?? []), email ?? 0])].filter((at) => at > 0);
  // When marking is blind, a student has no name but the first cell.
  const names = known?.names ?? (email === undefined ? [[0], [1]] : [[1]]);
  const grade = maximum === undefined ? headed(/^(grade|bewertung)$/) : maximum - 1;
  // With no address, only "Upload grading worksheet" takes marks, and it asks for this column too.
  const modified = placeOf(headings.findLastIndex((heading) => /[)）]$/.test(heading)));
  const isUploaded = email === undefined && grade !== undefined;
  const details = [0, ...logins, ...(isUploaded && modified ? [modified] : [])];
  return {
    names,
    logins,
    group: known?.group ?? headed(/^(group|groupe|grupo|gruppe)$/),
    ids: { moodle: 0 },
    details,
    headings: ["name", ...details.map((at) => headings[at])],
    key: email ?? 0,
    status: headed(/^(status|statut|estado)$/) ?? Math.max(...names[0], ...logins) + 1,
    maximum,
    gradeHeading: isUploaded ? headings[grade] : undefined,
  };
}

/** As in "Submitted for grading - 2 hours late". A part with a year is the date of an extension. */
export function isLate(status: string): boolean {
  const [, ...remarks] = status.split(" - ");
  return remarks.some((part) => /\d/.test(part) && !/\d{4}/.test(part) && !EARLY.test(part));
}

function placeOf(index: number): number | undefined {
  return index < 0 ? undefined : index;
}
