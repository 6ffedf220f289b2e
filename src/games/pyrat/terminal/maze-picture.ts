/**
 * The maze at one of two sizes. The roomy one is line mode's drawing, in colour. The compact one
 * gives each row of cells a single line, so that a 15x13 maze fits in 24: a cell's south wall lies
 * along the foot of its own line, and so does the cost of mud to its south.
 */

import { COLORS, type Picture, type Span, slice } from "../../../catalogue/full-screen.js";
import type { Size } from "../../../core/values/checks.js";
import { rowAndColumn } from "../graph/geometry.js";
import type { Layout } from "../graph/passages.js";
import { ASCII, type Canvas, CELL_WIDTH, drawMaze, UNICODE } from "./drawing.js";

const LOW_DIGITS = "₀₁₂₃₄₅₆₇₈₉";

const GLYPHS = {
  unicode: { ...UNICODE, post: "█", sill: "▂", puddle: ".", lowDigits: LOW_DIGITS },
  /** Without colour, blocks and puddles would be as loud as the cheese and the rats. */
  thin: { ...UNICODE, post: "│", sill: "_", puddle: " ", lowDigits: LOW_DIGITS },
  ascii: { ...ASCII, post: "|", sill: "_", puddle: ".", lowDigits: "0123456789" },
};
export type Glyphs = typeof GLYPHS.unicode;

export function glyphsFor(unicode: boolean, color: boolean): Glyphs {
  if (!unicode) return GLYPHS.ascii;
  return color ? GLYPHS.unicode : GLYPHS.thin;
}

/** By cell: cheese and rats, one character each. */
export type Pieces = ReadonlyMap<number, readonly Span[]>;

const FLOOR = { background: COLORS.floor };
const WALL = { ...FLOOR, color: COLORS.wall };
const MUD = { ...FLOOR, color: 137 };
const HOLE = { color: 236, background: 232 };

/** Its `y` and `x` are places in line mode's drawing: odd for a cell, and even for a border. */
export class MazeArtist {
  readonly #layout: Layout;
  readonly #glyphs: Glyphs;
  readonly #drawing: Canvas;

  constructor(layout: Layout, glyphs: Glyphs) {
    this.#layout = layout;
    this.#glyphs = glyphs;
    this.#drawing = drawMaze(layout, glyphs);
  }

  picture(pieces: Pieces, focusCell: number, room: Size): Picture {
    const { width, height } = this.#layout;
    const cellWidth = (CELL_WIDTH + 1) * width < room.width ? CELL_WIDTH : CELL_WIDTH - 1;
    const roomy = cellWidth === CELL_WIDTH && 2 * height < room.height;
    const [across, down] = [cellWidth + 1, roomy ? 2 : 1];
    const [focusRow, focusCol] = rowAndColumn(this.#layout, focusCell);
    return {
      width: across * width + 1,
      height: down * height + 1,
      focus: { x: across * focusCol + 1, y: down * focusRow + 1 },
      faceOf: ({ x, y }) => ({ x: across * x + 1, y: down * y + 1, width: cellWidth }),
      at: (column, line) => {
        const offset = (column % across) - 1;
        const x = 2 * Math.floor(column / across) + (offset < 0 ? 0 : 1);
        const y = roomy ? line : 2 * line - 1;
        const isCell = x % 2 === 1 && y % 2 === 1;
        const here = (isCell && pieces.get((y >> 1) * width + (x >> 1))) || [];
        if (roomy) return this.#roomy(y, x, here, Math.max(offset, 0));
        return offset < 0 ? this.#post(y, x) : this.#compactCell(y, x, here, cellWidth)[offset];
      },
    };
  }

  #roomy(y: number, x: number, here: readonly Span[], offset: number): Span {
    if (here.length === 1) return { ...FLOOR, ...slice(here[0], CELL_WIDTH, offset) };
    if (here.length > 1) return { ...FLOOR, ...(here[offset] ?? { text: " " }) };
    const text = this.#drawing[y][x][offset];
    if (this.#kindAt(y, x) === "hole") return { ...HOLE, text };
    return { ...(/[\d~]/.test(text) ? MUD : WALL), text };
  }

  /** What stands between two cells of a row, or else what passes along its foot. */
  #post(y: number, x: number): Span {
    const kind = this.#kindAt(y, x);
    const walls = [x - 1, x + 1].filter((side) => this.#kindAt(y + 1, side) === "wall").length;
    if (kind === "wall") return { ...WALL, text: this.#glyphs.post };
    if (kind === "mud") return { ...MUD, text: this.#drawing[y][x], underline: walls === 2 };
    if (kind === "hole") return this.#hole(y, walls > 0);
    return { ...WALL, text: walls > 0 ? this.#glyphs.sill : " " };
  }

  #compactCell(y: number, x: number, pieces: readonly Span[], width: number): Span[] {
    const { sill, puddle, lowDigits } = this.#glyphs;
    const south = this.#kindAt(y + 1, x);
    const spans = new Array<Span>(width);
    if (this.#kindAt(y, x) === "hole") return spans.fill(this.#hole(y, south === "wall"));

    const shown = pieces.slice(0, width);
    const first = shown.length < width ? Math.floor((width - 1) / 2) : 0;
    if (south === "mud") {
      const cost = lowDigits[Number(this.#drawing[y + 1][x])] ?? "~";
      spans.fill({ ...MUD, text: puddle })[(first + shown.length) % width] = { ...MUD, text: cost };
    } else {
      spans.fill({ ...WALL, text: south === "wall" ? sill : " " });
    }
    for (const [index, piece] of shown.entries()) {
      spans[first + index] = { ...FLOOR, ...piece, underline: south === "wall" };
    }
    return spans;
  }

  /** The line above the maze carries only its top wall. */
  #hole(y: number, wallAtFoot: boolean): Span {
    const style = y < 0 ? {} : HOLE;
    if (wallAtFoot) return { ...style, color: COLORS.wall, text: this.#glyphs.sill };
    return { ...style, text: y < 0 ? " " : this.#glyphs.hole };
  }

  /** Of a cell or a border. The outside counts as a hole. */
  #kindAt(y: number, x: number): "hole" | "wall" | "mud" | "open" {
    const { hole, horizontal, vertical } = this.#glyphs;
    const sign = (this.#drawing[y]?.[x] ?? hole).trim()[0];
    if (sign === hole) return "hole";
    if (sign === horizontal || sign === vertical) return "wall";
    return sign === undefined ? "open" : "mud";
  }
}
