import { stringify } from "csv-stringify/sync";

export type CsvRow = readonly (string | number | null)[];

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function formatCsv(rows: readonly CsvRow[]): string {
  return stringify(rows.map((row) => row.map(asText)));
}

function asText(cell: CsvRow[number]): CsvRow[number] {
  return typeof cell === "string" &&
    cell !== "-" &&
    /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]/.test(cell)
    ? `'${cell}`
    : cell;
}
