/** What all grids drawn in text have in common: titles, a line with the size, and separators. */
import { InputError } from "../core/errors.js";
import type { Size } from "../core/values/checks.js";
import { isProse } from "./decode.js";

/** A line of a file, with its number for error messages. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Without trailing blanks. */
export function linesOf(text: string): Line[] {
  return text.split("\n").map((line, index) => ({ number: index + 1, text: line.trimEnd() }));
}

/** From the first row to the last, so without any title or caption. */
export function betweenRows(lines: readonly Line[], isRow: (text: string) => boolean): Line[] {
  const counts = ({ text }: Line): boolean => text !== "" && isRow(text);
  const first = lines.findIndex(counts);
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(counts) + 1);
}

/** The lines of a grid that is drawn mostly in signs other than letters. */
export function gridLines(lines: readonly Line[]): Line[] {
  const width = lines.find(({ text }) => text !== "" && !isProse(text))?.text.length;
  // A line as wide as the grid, with a grid's signs in it, may be a mistyped row: never drop it.
  const mayBeRow = (text: string): boolean =>
    text.length === width && /^(\S*[*#%.]\S*|[xo]+)$/i.test(text);
  const isWall = (text: string): boolean => /^(x{3}|w{3})[xw .sefg]*$/i.test(text);
  return betweenRows(lines, (text) => !isProse(text) || mayBeRow(text) || isWall(text));
}

const FENCE = /^(?:[\w :]{1,100}= *)?(?:```|"{3}|'{3})\w* *$/gm;
const LIST_OF_ROWS = /[[{]\s*[[{]|\[\s*["']|\],?\n *\[/;
const QUOTED_ROW = /^ *(["'])([^"',\n]{2,})\1,? *$/gm;
/** A cell such as `1.0` or `1.00e+00`, as NumPy and spreadsheets write a digit, in a row of several. */
const DIGIT_AS_FLOAT = /(?<![^\s,;])(?!^[^\s,;]+$)(-?\d)(?:\.0+|(?:\.0+)?e\+?0+)(?![^\s,;])/gim;

/** A grid as a program or a README holds it becomes one row a line. Other text stays as it is. */
export function withoutCode(text: string): string {
  const rows = LIST_OF_ROWS.test(text) ? withoutBrackets(text) : text;
  return rows.replace(FENCE, "").replace(QUOTED_ROW, "$2").replace(DIGIT_AS_FLOAT, "$1");
}

function withoutBrackets(text: string): string {
  return text
    .replace(/^[\w :[\]]{1,100}= *(?=[[{])/m, "")
    .replace(/[\]}][ ,]*[[{]/g, "\n")
    .replace(/(["']), *\1(?=[^"',\n]{2,}\1)/g, "$1\n$1")
    .replace(/[[{]|[\]}][,;]?/g, "");
}

/** Commas, semicolons and tabs can hold an empty cell between them. Blanks cannot. */
const TABLE_SEPARATORS = [",", ";", "\t"];

/** If the lines are a table of one sign a cell: the signs alone, with a blank for an empty cell. */
export function tableSigns(lines: readonly Line[]): Line[] | undefined {
  const separator = TABLE_SEPARATORS.find((sign) => lines.some(({ text }) => text.includes(sign)));
  if (separator === undefined) return undefined;
  const rows: Line[] = [];
  for (const { number, text } of lines) {
    const cells = text.split(separator).map((cell) => cell.replace(/["'\s]/g, "") || " ");
    if (cells.some((cell) => cell.length > 1)) return undefined;
    rows.push({ number, text: cells.join("") });
  }
  return rows;
}

/** What a line such as `7 11` says. Authors put the rows first, or the columns. */
export interface StatedSize {
  readonly line: number;
  readonly sides: readonly [number, number];
  /** A third number, such as that of the mines. */
  readonly count?: number;
}

const SIZE_LINE = /^\s*\(?(\d{1,5})(?:(?: *[x×,;] *|\s+)(\d{1,5})(?:[,;/\s]+(\d+))?)?\)?[,;]*$/i;

/** Parts a grid from the line above it that gives its size, if it has one. */
export function splitSizeLine(drawn: readonly Line[]): { stated?: StatedSize; rows: Line[] } {
  const lines = withSizeOnOneLine(drawn);
  const rows = betweenRows(lines.slice(1), () => true);
  const [, first, second, third] = SIZE_LINE.exec(lines[0]?.text ?? "") ?? [];
  // A grid of digits may be only two or three wide, and one number alone is the side of a square.
  const isSize =
    first !== undefined &&
    rows.length > 0 &&
    (second ? !isRowLike(lines[0], rows[0]) : first === String(rows.length));
  if (!isSize) return { rows: [...lines] };
  const sides = [Number(first), Number(second ?? first)] as const;
  const count = third === undefined ? undefined : Number(third);
  return { stated: { line: lines[0].number, sides, count }, rows };
}

/** Some give each side a line. Rows of digits look like that, but are as wide as the next row. */
function withSizeOnOneLine(lines: readonly Line[]): readonly Line[] {
  const [first, second, ...rows] = lines;
  const isSide = ({ text }: Line): boolean =>
    /^[1-9]\d*$/.test(text) && text.length < rows[0].text.length;
  const isSize =
    rows.length > 0 &&
    [first, second].every(isSide) &&
    [first.text, second.text].includes(String(rows.length));
  return isSize ? [{ ...first, text: `${first.text} ${second.text}` }, ...rows] : lines;
}

/** Whether two lines have as many cells, of one sign each. */
function isRowLike(line: Line, row: Line): boolean {
  const [cells, others] = [line, row].map(({ text }) => text.match(/[^,;\s]+/g) ?? []);
  return cells.length === others.length && cells.every((cell) => cell.length === 1);
}

/** `size` is the grid's, and `others` are further ways to count it. */
export function checkStatedSize(
  stated: StatedSize | undefined,
  size: Size,
  ...others: Size[]
): void {
  if (!stated) return;
  const [first, second] = stated.sides;
  const fits = ({ width, height }: Size): boolean =>
    (width === first && height === second) || (width === second && height === first);
  if ([size, ...others].some(fits)) return;
  throw new InputError(
    `the size is given as ${first} by ${second}, but the grid is ${size.height} tall and ${size.width} wide; fix one of them`,
    { line: stated.line },
  );
}
