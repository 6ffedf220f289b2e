/** Reads a list of students, as a spreadsheet or a learning platform saves it. */
import { CsvError, parse } from "csv-parse/sync";
import { InputError, quote } from "../../core/errors.js";
import { type Columns, columnsOf, guessColumns } from "./columns.js";

const MAX_ROWS = 10_000;
const SEPARATORS = [",", ";", "\t", "|"];
/** A title, and empty rows, may stand above the headings. */
const MOST_ROWS_ABOVE = 20;
/** Rows of Canvas's gradebook that are no students, and the last row of a spreadsheet. */
const NOBODY = /^(points possible|student, test|test student|totals?|average|moyenne)$/i;
const TITLE = /^#|:|\b(class|course|list|report|roster)\b/i;
const CODE_FENCE = /^```.*\n?/gm;

export interface Roster {
  /** Those that a gradebook should have: of the name, and then of the `details`. */
  readonly headings: readonly string[];
  readonly students: readonly Enrolled[];
}

export interface Enrolled {
  readonly name: string;
  /** What a platform knows the student by, such as a number and an e-mail address. */
  readonly details: readonly string[];
  /** What else their hand-in may be named: a login, say. */
  readonly aliases: readonly string[];
  /** The team with which they hand in. */
  readonly group?: string;
  /** Their number, if this is a platform's own list. */
  readonly ids: Readonly<Partial<Record<string, string>>>;
}

type Row = readonly string[];

interface Listing {
  readonly rows: readonly Row[];
  readonly columns: Columns;
}

export function readRoster(text: string): Roster {
  if (text.includes("\ufffd")) {
    const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
    throw new InputError('not UTF-8, so its accents cannot be read; save it as "CSV UTF-8"', {
      line,
    });
  }
  const tables = tablesIn(text.replace(CODE_FENCE, ""));
  const { rows, columns } = firstWithHeadings(tables) ?? withoutHeadings(tables[0]);
  const students = rows.flatMap((row) => studentOn(row, columns) ?? []);
  if (students.length === 0) throw new InputError("it lists nobody; put one name on each row");
  return { headings: columns.headings, students };
}

/** The text as each separator would part it, the likeliest first. */
function tablesIn(text: string): Row[][] {
  const [told = "", separator] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const tables = (separator ? [separator] : SEPARATORS).map((delimiter) =>
    parseRows(text.slice(told.length), delimiter),
  );
  const read = tables.filter((table) => !(table instanceof CsvError)) as Row[][];
  if (
    read.length < tables.length &&
    read.every((rows) => rows.every(({ length }) => length === 1))
  ) {
    throw new InputError("a quotation mark is never closed; save it from a spreadsheet, as CSV");
  }
  // Commas may stand inside the names, so any other separator that parts as many rows comes first.
  const parted = (rows: Row[]): number => rows.filter(({ length }) => length > 1).length;
  return read.toReversed().sort((a, b) => parted(b) - parted(a));
}

function parseRows(text: string, delimiter: string): Row[] | CsvError {
  try {
    const rows: string[][] = parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      skip_records_with_empty_values: true,
      to: MAX_ROWS + 1,
    });
    if (rows.length > MAX_ROWS) throw new InputError(`it has more than ${MAX_ROWS} rows`);
    return rows.map((row) => row.map((cell) => cell.normalize().replace(/\s+/g, " ").trim()));
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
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
  const long = rows.find((row) => row.slice(headings.length).some(Boolean));
  if (!long) return { rows, columns };
  throw new InputError(
    `the row ${quote(long.join(","))} has more cells than the headings; put a name with a comma in quotation marks`,
  );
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
    platform === "moodle" ? /\d+$/.exec(row[place] ?? "")?.[0] : row[place]?.toLowerCase(),
  ]);
  return {
    name,
    details: cells(columns.details),
    aliases: [...otherNames, ...logins].filter(Boolean),
    group: columns.group === undefined ? undefined : row[columns.group],
    ids: Object.fromEntries(ids),
  };
}
