/** Reads a table, as a spreadsheet or a learning platform saves it. */
import { isUtf8 } from "node:buffer";
import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "../../catalogue/decode.js";
import { InputError, quote, within } from "../../core/errors.js";
import { formatCsv } from "../../files/csv.js";
import { readFile } from "../../files/files.js";

const MAX_ROWS = 10_000;
const MAX_WORKBOOK_MB = 64;
const SEPARATORS = [",", ";", "\t", "|"];
const CODE_FENCE = /^```.*\n?/gm;

/** Rows of Canvas's gradebook that are no students, and the last row of a spreadsheet. */
export const NOBODY = /^(points possible|student, test|test student|totals?|average|moyenne)$/i;

export type Row = readonly string[];

/** Gives `read` a CSV's text, or the first sheet of an .xlsx file in the same form. */
export async function readTableFile<T>(path: string, read: (text: string) => T): Promise<T> {
  const bytes = readFile(path, (file) => file.bytes);
  const sheet = /\.xlsx$/i.test(path) ? await firstSheet(path, bytes) : undefined;
  return within(path, () => read(sheet ?? decodeTable(bytes)));
}

/** Excel's plain "CSV" is in the system's old encoding, which cannot be told from the bytes. */
export function decodeTable(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (isUtf8(bytes) || !text.includes("\ufffd")) return text;
  const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
  throw new InputError('not UTF-8, so its accents cannot be read; save it as "CSV UTF-8"', {
    line,
  });
}

async function firstSheet(path: string, bytes: Uint8Array): Promise<string> {
  const { unzipSync } = await import("fflate");
  const { default: readWorkbook } = await import("read-excel-file/universal");
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked <= MAX_WORKBOOK_MB * 2 ** 20) {
      const { data = [] } = (await readWorkbook(bytes)).find(({ data }) => data.length > 0) ?? {};
      return `sep=,\n${formatCsv(data.map((row) => row.map((cell) => String(cell ?? ""))))}`;
    }
  } catch {
    throw new InputError(`${path}: not a workbook that can be read; save it as "CSV UTF-8"`);
  }
  throw new InputError(`${path}: larger than the limit of ${MAX_WORKBOOK_MB} MB, unpacked`);
}

/** The text as each separator would part it, the likeliest first. */
export function tablesIn(saved: string): Row[][] {
  const text = saved.replace(CODE_FENCE, "");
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
    return rows.map((row) => row.map(tidy));
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** One line with no control character, and without the apostrophe that guards a formula. */
function tidy(cell: string): string {
  return cell
    .normalize()
    .replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^'(?=[=+\-@])/, "");
}

/** A heading in lower case, with no accents, blanks or signs. */
export function plainHeading(cell: string): string {
  return cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");
}

/** A number of 0 or more, with a decimal point or comma. "1,000" may be either, so it is none. */
export function numberIn(cell = ""): number | undefined {
  const plain = cell.normalize("NFKC");
  const isNumber = /^(\d+(\.\d*|,(?!\d{3}$)\d+)?|\.\d+)(e[+-]?\d\d?)?$/i.test(plain);
  return isNumber ? Number(plain.replace(",", ".")) : undefined;
}

export function checkWidth(headings: Row, rows: readonly Row[]): readonly Row[] {
  const long = rows.find((row) => row.slice(headings.length).some(Boolean));
  if (!long) return rows;
  throw new InputError(
    `the row ${quote(long.join(","))} has more cells than the headings; put text with a comma in quotation marks`,
  );
}
