/** Finds the tiles of a maze that is drawn a sign a tile, with or without gaps between them. */
import { betweenRows, type Line, tableSigns } from "../../../catalogue/grid-text.js";
import { InputError, type Place, quote } from "../../../core/errors.js";
import type { Position } from "../rules/grid.js";

/** A maze with one sign a tile, still in its file's notation. A row may be short. */
export interface Sheet {
  readonly rows: readonly string[];
  /** Where a tile is in the file. */
  locate(position: Position): Place;
}

function sheetOf(lines: readonly Line[], stride = 1): Sheet {
  return {
    rows: lines.map(({ text }) => (stride === 1 ? text : text.replace(/(.)./g, "$1"))),
    locate: ({ row, col }) => ({ line: lines[row].number, column: col * stride + 1 }),
  };
}

export function tileSheet(drawn: readonly Line[]): Sheet {
  const table = tableSigns(drawn)?.map(({ number, text }) => ({ number, text: text.trimEnd() }));
  if (!table) refuseLongCell(drawn);
  const parted = table ? betweenRows(table, () => true) : signsBetweenBlanks(drawn);
  if (parted) return sheetOf(withoutSpacerLines(withoutIndent(parted)));
  const lines = withoutSpacerLines(withoutIndent(drawn));
  if (isSpaced(lines)) return sheetOf(lines, 2);
  const walled = lines.some(({ text }) => /[*#%█▓■xw]/i.test(text));
  if (lines.length === 1 || !walled || !lines.every(hasGaps)) return sheetOf(lines);
  throw new InputError(
    "every second column is blank, so it may be floor, or a gap between tiles; draw the floor with dots",
  );
}

/** For lines that are no table of single signs. */
function refuseLongCell(lines: readonly Line[]): void {
  if (!lines.every(({ text }) => text === "" || /[,;]/.test(text))) return;
  for (const { number, text } of lines) {
    const cell = /[^,;"'\s]{2,}/.exec(text);
    if (!cell) continue;
    const place = { line: number, column: cell.index + 1 };
    throw new InputError(`a cell of a maze holds one sign, not ${quote(cell[0])}`, place);
  }
}

/** Where the floor has a sign of its own, blanks and empty lines only part the tiles. */
function signsBetweenBlanks(lines: readonly Line[]): Line[] | undefined {
  const has = (signs: RegExp): boolean => lines.some(({ text }) => signs.test(text));
  if (has(/\S\S|%/) || !has(/[.01]/)) return undefined;
  const rows = lines.filter(({ text }) => text !== "");
  const signs = rows.map(({ number, text }) => ({ number, text: text.replace(/\s/g, "") }));
  return signs.every(({ text }) => text.length === signs[0].text.length) ? signs : undefined;
}

/** Pasting indents a maze, or all but its first line. Left of a closed wall, nothing is floor. */
function withoutIndent(lines: readonly Line[]): readonly Line[] {
  const trimmed = lines.map(({ number, text }) => ({ number, text: text.trimStart() }));
  const closed = trimmed.every(({ text }) => /^([*#%█▓■01]|$)/.test(text));
  return isWalled(trimmed) && (closed || isSpaced(trimmed)) ? trimmed : lines;
}

/** An empty line is a row of floor, but in a walled maze it can only be spacing. */
function withoutSpacerLines(lines: readonly Line[]): readonly Line[] {
  return isWalled(lines) ? lines.filter(({ text }) => text !== "") : lines;
}

/** The top row is wall, spaced or not, and every other row starts and ends where that does. */
function isWalled(lines: readonly Line[]): boolean {
  const extent = ({ text }: Line): string => `${text.search(/\S/)} to ${text.length}`;
  const [top] = lines;
  if (!top || /[^*#%█▓■01 ]|\S {2}/.test(top.text)) return false;
  return lines.every((line) => line.text === "" || extent(line) === extent(top));
}

function hasGaps({ text }: Line): boolean {
  return [...text].every((char, index) => index % 2 === 0 || char === " ");
}

/** The game prints one space between tiles. "s f" alone could be either, and is read as plain. */
function isSpaced(lines: readonly Line[]): boolean {
  return lines.every(hasGaps) && lines.some(({ text }) => /h|[*#%█▓■xw.] [*#%█▓■xw.]/i.test(text));
}
