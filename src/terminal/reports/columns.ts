import { columnsOf } from "../width.js";

/** Lines of a table, with names to the left and numbers to the right. */
export function alignColumns(rows: readonly (readonly string[])[], nameColumn: number): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column]))));
  const pad = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - columnsOf(cell));
    return column === nameColumn ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(pad).join("  "));
}
