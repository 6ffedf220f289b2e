/** Lays marks over a board's picture: a colour on each cell, arrows along a path, and short texts. */
import { COLORS, type Picture, type Span, type Spot } from "../../catalogue/full-screen.js";
import { labelledCells, type Mark } from "../../catalogue/marks.js";

const SIGNS = {
  unicode: { arrows: "←↑↓→", dot: "▪", wrong: "✗" },
  ascii: { arrows: "<^v>", dot: "+", wrong: "x" },
};
type Signs = typeof SIGNS.unicode;

const TINT = 22;
const WRONG_TINT = 88;
/** What a cell with nothing on it shows. */
const EMPTY = " ·.";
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
    const background = mark.wrong ? WRONG_TINT : TINT;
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
  return { ...picture, at: (x, y) => painted(picture.at(x, y), paints.get(y * picture.width + x)) };
}

/** Any other text has to be shown under the board. */
export function fitsInCell({ text, cells }: Mark, { faceOf }: Picture): boolean {
  return (
    cells.length > 0 && /^[ -~]*$/.test(text) && text.length <= (faceOf?.(cells[0]).width ?? 0)
  );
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
