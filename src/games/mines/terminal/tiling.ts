/** Where the tiles and their labels lie in the picture. */

import {
  COLORS,
  type Picture,
  type Span,
  type Spot,
  slice,
} from "../../../catalogue/full-screen.js";
import type { Size } from "../../../core/values/checks.js";
import { contains, type Point } from "../rules/geometry.js";
import type { Shade } from "./faces.js";

/** The characters that a tile takes, and the columns of those that are its face. */
interface Scale extends Size {
  readonly face: number;
}

/** Largest first. A tall tile has a gap beside it and half a row below. */
const TALL: Scale = { width: 4, height: 2, face: 3 };
const WIDE: Scale = { width: 3, height: 1, face: 3 };
const NARROW: Scale = { width: 2, height: 1, face: 2 };

const GAP: Span = { text: " " };
const LABEL_ROWS = 1;

export class Tiling {
  readonly #field: Size;
  readonly #scale: Scale;
  readonly #labelWidth: number;

  constructor(field: Size, room: Size) {
    this.#field = field;
    this.#labelWidth = String(field.height).length + 1;
    const fitsAcross = ({ width }: Scale): boolean =>
      this.#labelWidth + width * field.width <= room.width;
    const fitsDown = LABEL_ROWS + TALL.height * field.height <= room.height;
    this.#scale = (fitsDown ? [TALL, WIDE] : [WIDE]).find(fitsAcross) ?? NARROW;
  }

  get isNarrow(): boolean {
    return this.#scale === NARROW;
  }

  tileAt({ x, y }: Spot): Point | undefined {
    const point = {
      x: Math.floor((x - this.#labelWidth) / this.#scale.width),
      y: Math.floor((y - LABEL_ROWS) / this.#scale.height),
    };
    return contains(this.#field, point) ? point : undefined;
  }

  /** `edge` is a character whose upper half is filled. */
  picture(faceAt: (tile: Point, shade: Shade) => Span, focus: Point, edge: string): Picture {
    const { width, height, face } = this.#scale;
    const cornerOf = ({ x, y }: Point): Spot => ({
      x: this.#labelWidth + width * x,
      y: LABEL_ROWS + height * y,
    });
    return {
      width: this.#labelWidth + width * this.#field.width,
      height: LABEL_ROWS + height * this.#field.height,
      focus: cornerOf(focus),
      faceOf: (tile) => ({ ...cornerOf(tile), width: face }),
      at: (x, y) => {
        const tile = this.tileAt({ x, y });
        if (!tile) return y < LABEL_ROWS ? this.#columnLabel(x) : this.#rowLabel(x, y);
        const column = (x - this.#labelWidth) % width;
        if (column >= face) return GAP;
        const span = faceAt(tile, face === width && (tile.x + tile.y) % 2 === 1 ? 1 : 0);
        const isEdge = (y - LABEL_ROWS) % height > 0;
        return isEdge ? { text: edge, color: span.background } : slice(span, face, column);
      },
    };
  }

  /** Where numbers would run together, only every fifth column has one. */
  #columnLabel(x: number): Span {
    if (x < this.#labelWidth) return GAP;
    const { width, face } = this.#scale;
    const crowded = String(this.#field.width).length >= width;
    const span = crowded ? 5 * width : width;
    const number = (Math.floor((x - this.#labelWidth) / span) + 1) * (crowded ? 5 : 1);
    if (number > this.#field.width) return GAP;
    const label = String(number)
      .padEnd(2)
      .padStart(crowded ? span : face);
    return { text: label[(x - this.#labelWidth) % span] ?? " ", color: COLORS.faint };
  }

  #rowLabel(x: number, y: number): Span {
    const row = (y - LABEL_ROWS) / this.#scale.height;
    if (!Number.isInteger(row)) return GAP;
    return { text: `${row + 1} `.padStart(this.#labelWidth)[x], color: COLORS.faint };
  }
}
