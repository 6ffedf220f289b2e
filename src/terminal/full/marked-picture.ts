/** Lays marks over a board's picture: a colour on each cell, arrows along a path, and short texts. */
import { COLORS, type Picture, type Span, type Spot } from "../../catalogue/full-screen.js";
import { labelledCells, type Mark } from "../../catalogue/marks.js";
import { channelsOf } from "../../core/notes/colors.js";
import { allCells } from "../../core/values/cells.js";
import { printable } from "../../core/values/text.js";

const SIGNS = {
  unicode: { arrows: "←↑↓→", dot: "◆", wrong: "✗" },
  ascii: { arrows: "<^v>", dot: "+", wrong: "x" },
};
type Signs = typeof SIGNS.unicode;

/** The palette's colours from here on are a cube, with six levels each of red, green and blue. */
const CUBE = 16;
/** The highest of those levels on which light text still reads well. */
const BRIGHTEST_TINT = 2;
/** What a cell with nothing on it shows, or a hidden tile. */
const EMPTY = " ·.■";
const BRIGHT_TEXT = 231;

interface Paint {
  readonly background: number;
  /** Fills a gap, and so shows the mark on a screen without colour. */
  readonly sign?: string;
  /** Covers what is there. */
  readonly letter?: string;
}

export function withMarks(picture: Picture, marks: readonly Mark[], unicode: boolean): Picture {
  const { faceOf } = picture;
  if (marks.length === 0 || !faceOf) return picture;
  const signs = SIGNS[unicode ? "unicode" : "ascii"];
  const paints = new Map<number, Paint>();
  const paint = (cell: Spot, paintAt: (column: number, width: number) => Paint): void => {
    const { x, y, width } = faceOf(cell);
    for (let column = 0; column < width; column++) {
      const place = y * picture.width + x + column;
      paints.set(place, { ...paints.get(place), ...paintAt(column, width) });
    }
  };

  for (const mark of marks) {
    const background = tintOf(mark.color);
    mark.cells.forEach((cell, index) => {
      const sign = signFor(mark, index, signs);
      paint(cell, (column, width) => ({
        background,
        ...(column === (width - 1) >> 1 && { sign }),
      }));
    });
    if (!fitsInCell(mark, picture)) continue;
    for (const cell of labelledCells(mark)) {
      paint(cell, (column, width) => ({ background, letter: mark.text.padStart(width)[column] }));
    }
  }
  // A board that is too large for the screen scrolls to the mistake.
  const mistaken = marks.find(({ wrong }) => wrong)?.cells[0];
  const focus = mistaken ? faceOf(mistaken) : picture.focus;
  return {
    ...picture,
    focus,
    at: (x, y) => painted(picture.at(x, y), paints.get(y * picture.width + x)),
  };
}

/** The texts that their cells have no room for, to be shown under the board. */
export function labelsOf(marks: readonly Mark[], picture: Picture): string {
  const labels = marks.filter((mark) => mark.text !== "" && !fitsInCell(mark, picture));
  return printable([...new Set(labels.map(({ text }) => text))].join(" | "));
}

function fitsInCell(mark: Mark, picture: Picture): boolean {
  const faces = labelledCells(mark).flatMap((cell) => picture.faceOf?.(cell) ?? []);
  const isFree = ({ x, y, width }: Spot & { width: number }): boolean =>
    allCells(width).every((column) => !picture.at(x + column, y).marked);
  return /^[ -~]*$/.test(mark.text) && faces.some(isFree) && mark.text.length <= faces[0].width;
}

/** The column and row of the board that a character of its picture belongs to. */
export function spotUnder({ faceOf }: Picture, { x, y }: Spot): Spot | undefined {
  if (!faceOf) return undefined;
  const [first, next] = [faceOf({ x: 0, y: 0 }), faceOf({ x: 1, y: 1 })];
  return {
    x: Math.floor((x - first.x) / (next.x - first.x)),
    y: Math.floor((y - first.y) / (next.y - first.y)),
  };
}

/** A dark shade of a colour, from the 256-colour palette. */
function tintOf(color: string): number {
  const levels = channelsOf(color)?.map((channel) => Math.round((BRIGHTEST_TINT * channel) / 255));
  return CUBE + (levels ?? []).reduce((index, level) => 6 * index + level, 0);
}

function painted(span: Span, paint?: Paint): Span {
  // A player stays as it is.
  if (!paint || span.marked) return span;
  const { background, sign, letter } = paint;
  const cover = letter?.trim() || (letter === undefined && EMPTY.includes(span.text) && sign);
  if (cover) return { text: cover, background, color: BRIGHT_TEXT, bold: true };
  const isSolid = span.color !== undefined && span.color === span.background;
  return { ...span, background, color: isSolid ? background : (span.color ?? COLORS.text) };
}

function signFor({ cells, path, wrong }: Mark, index: number, signs: Signs): string {
  if (wrong) return signs.wrong;
  const [here, next] = [cells[index], cells.at(index + 1)];
  if (!path || !next) return signs.dot;
  const way = [next.x < here.x, next.y < here.y, next.y > here.y, next.x > here.x].indexOf(true);
  return signs.arrows[way] ?? signs.dot;
}
