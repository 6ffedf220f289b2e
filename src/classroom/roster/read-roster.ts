/** Reads a list of students, as a spreadsheet or a learning platform saves it. */

import { InputError } from "../../core/errors.js";
import { type Columns, columnsOf, guessColumns } from "./columns.js";
import { type Maximum, maximaIn } from "./maxima.js";
import { checkWidth, NOBODY, type Row, tablesIn } from "./table.js";
import { identifierColumn, isLate, PARTICIPANT, worksheetColumns } from "./worksheet.js";

/** A title, and empty rows, may stand above the headings. */
const MOST_ROWS_ABOVE = 20;
const TOTAL = /^totals?$/i;
const TITLE = /^#|:|\b(class|course|list|report|roster)\b/i;

export interface Roster {
  /** Those that a gradebook should have: of the name, and then of the `details`. */
  readonly headings: readonly string[];
  readonly students: readonly Enrolled[];
  /** Which of the `details` a platform finds a student by. */
  readonly key?: number;
  readonly maxima: readonly Maximum[];
  /** Under which Moodle takes the marks, if it takes them only as a worksheet. */
  readonly gradeHeading?: string;
}

export interface Enrolled {
  readonly name: string;
  /** What a platform knows the student by, such as a number and an e-mail address. */
  readonly details: readonly string[];
  /** What else their submission may be named: a login, say. */
  readonly aliases: readonly string[];
  /** The team with which they submit. */
  readonly group?: string;
  /** Their number, if this is a platform's own list. */
  readonly ids: Readonly<Partial<Record<string, string>>>;
  /** As Moodle's worksheet says. */
  readonly late?: boolean;
}

interface Listing {
  readonly headings?: Row;
  readonly rows: readonly Row[];
  readonly columns: Columns;
}

export function readRoster(text: string): Roster {
  const tables = tablesIn(text);
  const {
    headings = [],
    rows,
    columns,
  } = asWorksheet(tables[0]) ?? firstWithHeadings(tables) ?? withoutHeadings(tables[0]);
  const students = rows.flatMap((row) => studentOn(row, columns) ?? []);
  if (students.length === 0) throw new InputError("it lists nobody; put one name on each row");
  const key = columns.details.indexOf(columns.key ?? likeliestKey(rows, columns));
  return {
    headings: columns.headings,
    students,
    key: key < 0 ? undefined : key,
    maxima: maximaIn(
      headings,
      rows.filter((row) => !TOTAL.test(row[0])),
      columns.maximum,
    ),
    gradeHeading: columns.gradeHeading,
  };
}

/** The column of addresses, or else the fullest of those that identify a student. */
function likeliestKey(rows: readonly Row[], { details }: Columns): number {
  const count = (at: number, form: RegExp): number =>
    rows.filter((row) => form.test(row[at] ?? "")).length;
  const [fullest] = details
    .filter((at) => count(at, /./) * 2 >= rows.length)
    .sort((a, b) => count(b, /@/) - count(a, /@/) || count(b, /./) - count(a, /./));
  return fullest ?? -1;
}

/** Its headings stand right above the first participant. */
function asWorksheet(table: readonly Row[]): Listing | undefined {
  const identifier = identifierColumn(table);
  const rows = table.filter((row) => PARTICIPANT.test(row[identifier] ?? ""));
  const headings = table
    .slice(0, table.indexOf(rows[0]))
    .findLast((row) => row.filter((cell) => /\p{L}{2}/u.test(cell)).length > 1 && row[identifier]);
  const columns = rows.length > 0 && headings && worksheetColumns(headings, rows, identifier);
  if (!columns) return undefined;
  const others = table.slice(table.indexOf(rows[0])).filter((row) => `${row}` !== `${headings}`);
  return { headings, rows: checkWidth(headings, others), columns };
}

function firstWithHeadings(tables: readonly Row[][]): Listing | undefined {
  const headed = tables.find(findHeadings);
  return headed && withHeadings(headed);
}

function withHeadings(table: readonly Row[]): Listing | undefined {
  const headings = findHeadings(table);
  const columns = headings && columnsOf(headings);
  if (!columns) return undefined;
  // Two lists that were pasted together have their headings twice.
  const rows = table.slice(table.indexOf(headings) + 1).filter((row) => `${row}` !== `${headings}`);
  if (headings.length === 1) {
    // There is one column, so a comma is part of a name.
    return { rows: rows.map((row) => [row.filter(Boolean).join(", ")]), columns };
  }
  return { headings, rows: checkWidth(headings, rows), columns };
}

function findHeadings(table: readonly Row[]): Row | undefined {
  const candidates = table.slice(0, MOST_ROWS_ABOVE).filter((row) => {
    const at = columnsOf(row)?.names[0][0];
    // "Student" may also be everyone's role.
    return (
      at !== undefined && !table.some((other) => other[at] === row[at] && `${other}` !== `${row}`)
    );
  });
  // A title such as "Students" has nothing beside it, and stands above the headings.
  return candidates.find((row) => row.filter(Boolean).length > 1) ?? candidates.at(-1);
}

function withoutHeadings(table: readonly Row[]): Listing {
  const rows = table.slice(
    Math.max(
      0,
      table.findIndex(([cell]) => !TITLE.test(cell)),
    ),
  );
  const columns = guessColumns(rows);
  if (!columns)
    throw new InputError('it is not clear which column has the names; head that one "name"');
  // Above addresses, a cell that is none is a heading in a language that we do not know.
  const isHeaded = columns.logins.some((at) => rows[0][at] && !rows[0][at].includes("@"));
  return { rows: rows.slice(Number(isHeaded)), columns };
}

function studentOn(row: Row, columns: Columns): Enrolled | undefined {
  const cells = (places: readonly number[]): string[] => places.map((place) => row[place] ?? "");
  const [name] = columns.names
    .map((parts) => cells(parts).filter(Boolean).join(" "))
    .filter(Boolean);
  if (!name || NOBODY.test(name)) return undefined;
  const otherNames = columns.names.map((parts) => cells(parts).join(" ").trim());
  const logins = cells(columns.logins).flatMap((login) => [login, login.split("@")[0]]);
  const ids = Object.entries(columns.ids).map(([platform, place]) => [
    platform,
    platform === "moodle"
      ? /\d+$/.exec(row[place] ?? "")?.[0]
      : row[place]?.toLowerCase().replace(/^(\d+)\.0$/, "$1"),
  ]);
  return {
    name,
    details: cells(columns.details),
    aliases: [...otherNames, ...logins].filter(Boolean),
    group: columns.group === undefined ? undefined : row[columns.group],
    ids: Object.fromEntries(ids),
    late: isLate(row[columns.status ?? -1] ?? ""),
  };
}
