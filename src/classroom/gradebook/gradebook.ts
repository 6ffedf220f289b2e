/** The gradebook's file, for a spreadsheet or for a learning platform to import: one row a student. */
import { statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { InputError } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import { type CsvRow, formatCsv } from "../../files/csv.js";
import { checkOutputPath, type OutputKind, readFile, saveFile } from "../../files/files.js";
import { total } from "../marks/marks.js";
import { labelOf, lookUpIn } from "../roster/identify.js";
import type { Enrolled, Roster } from "../roster/read-roster.js";
import { decodeTable, numberIn, type Row, tablesIn } from "../roster/table.js";

/** Without it, Excel reads accents in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const EDITION = / #(\d+)$/;

/** A column that a teacher has added at the end would be lost, so such a file is left alone. */
export const GRADEBOOK: OutputKind = {
  name: "a gradebook with grade's columns",
  opening:
    /^"?(name|Student)\b.*\bmark\W+outOf\b.*\bnote(\W+computed(\W+overrides)?(\W+assignment)?)?"?[,;]*\r?\n/,
};

export interface GradebookRow {
  readonly name: string;
  readonly enrolled?: Enrolled;
  /** A teacher may have typed a word over it, such as Canvas's EX. */
  readonly mark: number | string;
  readonly outOf: number;
  /** By goal, on the scheme's own scale. */
  readonly points: readonly (number | null)[];
  readonly note: string;
  /** The mark as we wrote it, by which an edit shows. */
  readonly computed: number | null;
  /** The path of the overrides, if they had a row for this student. */
  readonly overrides?: string;
}

export interface Gradebook {
  /** What the marks are for. It is on every row, since a platform takes no row but a student's. */
  readonly assignment: string;
  readonly goals: readonly string[];
  readonly rows: readonly GradebookRow[];
}

export interface SavedGradebook extends Gradebook {
  readonly path: string;
  /** Which time the assignment was set, if the file names its assignment. */
  readonly edition?: number;
  /** Whether a spreadsheet has saved it since we did. */
  readonly isResaved: boolean;
  readonly hasIdentifiers: boolean;
}

/** Canvas would put a goal's points into an assignment of the same name. */
export function goalHeadings(names: readonly string[], roster?: Roster): string[] {
  const taken = ["mark", "outOf", "note", ...(roster?.maxima.map(({ title }) => title) ?? [])];
  return names.map((name) => (taken.includes(name) ? `${name} (goal)` : name));
}

/** The columns that a platform needs: who the student is, and their mark. */
export function importHeadings(roster?: Roster): string[] {
  const grade = roster?.gradeHeading;
  return [...(roster?.headings ?? ["name"]), ...(grade ? [grade] : []), "mark", "outOf"];
}

export function importCells(
  { name, enrolled, mark, outOf }: Pick<GradebookRow, "name" | "enrolled" | "mark" | "outOf">,
  roster?: Roster,
): CsvRow {
  return [name, ...(enrolled?.details ?? []), ...(roster?.gradeHeading ? [mark] : []), mark, outOf];
}

export function saveGradebook(path: string, gradebook: Gradebook, roster?: Roster): void {
  const { assignment, goals, rows } = gradebook;
  const hasOverrides = rows.some(({ overrides }) => overrides);
  const last = ["computed", ...(hasOverrides ? ["overrides"] : []), "assignment"];
  const cellsOf = (row: GradebookRow): CsvRow => [
    ...importCells(row, roster),
    ...[...row.points, row.note, row.computed],
    ...(hasOverrides ? [row.overrides ? relative(dirname(path), row.overrides) : null] : []),
    assignment,
  ];
  saveTable(path, [[...importHeadings(roster), ...goals, "note", ...last], ...rows.map(cellsOf)]);
}

export function saveTable(path: string, rows: readonly CsvRow[]): void {
  saveFile(path, formatTable(rows));
}

export function formatTable(rows: readonly CsvRow[]): string {
  const plain = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? printable(cell) : cell)),
  );
  return BYTE_ORDER_MARK + formatCsv(plain);
}

/** What an earlier run left at this path for this assignment. Any other file there is refused. */
export function readGradebook(
  path: string,
  assignment: string,
  roster?: Roster,
): SavedGradebook | undefined {
  checkOutputPath(path, GRADEBOOK);
  if (!statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  return readFile(path, ({ bytes }) => {
    const table = tablesIn(decodeTable(bytes)).find(([row]) => row?.includes("outOf")) ?? [[]];
    const [headings, ...rows] = table;
    const edition = checkAssignment(headings, rows, assignment);
    const goals = headings.slice(headings.indexOf("outOf") + 1, headings.lastIndexOf("note"));
    const find = finderIn(headings, roster);
    const read = rows.flatMap((row) => {
      const saved = readRow(headings, row, roster);
      const overrides = saved?.overrides && relative(".", resolve(dirname(path), saved.overrides));
      return saved ? { ...saved, overrides, enrolled: find(row) } : [];
    });
    const isResaved = bytes.includes("\r".charCodeAt(0));
    return {
      path,
      assignment,
      edition,
      goals,
      rows: read,
      isResaved,
      hasIdentifiers: headings[1] !== "mark",
    };
  });
}

/** Returns its edition. A gradebook that names no assignment is taken to be this one's. */
function checkAssignment(
  headings: Row,
  rows: readonly Row[],
  assignment: string,
): number | undefined {
  const column = headings.indexOf("assignment", headings.lastIndexOf("note"));
  const plain = (text: string): string =>
    printable(text.replace(EDITION, "").replace(/\s/g, "")).normalize();
  const named = rows.flatMap((row) => row[column] || []);
  const other = named.find((cell) => plain(cell) !== plain(assignment));
  if (other)
    throw leftAlone(`it has the marks for "${other}", but this run is for "${assignment}"`);
  return named.length > 0 ? Number(EDITION.exec(named[0])?.[1] ?? 1) : undefined;
}

/** Refuses a gradebook that is another assignment's. */
export function leftAlone(cause: string): InputError {
  return new InputError(
    `${cause}, so it is left alone; give --csv another name or, if they are the same assignment, delete the file's last column`,
  );
}

/** Nothing, for a row with no mark. */
function readRow(headings: Row, row: Row, roster?: Roster): GradebookRow | undefined {
  const [scale, note] = [headings.indexOf("outOf"), headings.lastIndexOf("note")];
  const points = headings
    .slice(scale + 1, note)
    .map((_, at) => numberIn(row[scale + 1 + at]) ?? null);
  const computed = headings[note + 1]
    ? (numberIn(row[note + 1]) ?? null)
    : total(points.map((each) => each ?? 0));
  const marks = [row[scale - 1], row[headings.indexOf(roster?.gradeHeading ?? "mark")]]
    .filter(Boolean)
    .map((cell) => numberIn(cell) ?? cell);
  const mark = marks.find((each) => each !== computed) ?? marks.at(0);
  if (mark === undefined) return undefined;
  const outOf = numberIn(row[scale]);
  if (outOf === undefined) throw new InputError(`the row of ${row[0]} has no number under outOf`);
  return {
    name: row[0],
    mark,
    outOf,
    points,
    note: row[note] ?? "",
    computed,
    overrides: row[headings.indexOf("overrides", note)],
  };
}

/** By the platform's identifier, or else by name: a spreadsheet drops a number's leading zeros. */
function finderIn(headings: Row, roster?: Roster): (row: Row) => Enrolled | undefined {
  const lookUp = lookUpIn(roster);
  const key = roster?.key ?? -1;
  const column = key < 0 ? -1 : headings.indexOf(roster?.headings[key + 1] ?? "", 1);
  const plain = (cell = ""): string => cell.replace(/^0+/, "").toLowerCase();
  const byKey = new Map(roster?.students.map((student) => [plain(student.details[key]), student]));
  return (row) => (row[column] ? byKey.get(plain(row[column])) : lookUp({ name: row[0] }));
}

/** Why a platform could not import this student's row, if it could not. */
export function importFault(roster: Roster, student: Enrolled): string | undefined {
  const { key, headings, students } = roster;
  if (key === undefined) return undefined;
  const id = student.details[key];
  if (!id) return `the roster has no ${headings[key + 1]} for them`;
  const twin = students.find((other) => other !== student && other.details[key] === id);
  return twin && `the roster gives ${labelOf(roster, twin)} the same ${headings[key + 1]}`;
}

/** One sentence for the teacher. */
export function howToImport(roster?: Roster): string {
  if (roster?.key === undefined) {
    return `No platform can import it, since it has only names. ${roster ? "Use" : "Add --roster with"} the platform's own list, which has each student's address or number.`;
  }
  if (roster.gradeHeading) return 'Moodle takes it under "Upload grading worksheet".';
  return `To import it, match students by ${roster.headings[roster.key + 1]}, and take the column mark.`;
}
