import type { Size } from "../../../core/values/checks.js";

/** Column and row, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function toCell({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function toPoint({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
}

/** The up to eight cells that touch `cell`, in reading order. */
export function cellsAround({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const y = Math.floor(cell / width);
  const around: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let col = Math.max(x - 1, 0); col <= Math.min(x + 1, width - 1); col++) {
      if (row !== y || col !== x) around.push(row * width + col);
    }
  }
  return around;
}

/** The up to eight points that touch `point`, in reading order. */
export function pointsAround(size: Size, point: Point): Point[] {
  return cellsAround(size, toCell(size, point)).map((cell) => toPoint(size, cell));
}
