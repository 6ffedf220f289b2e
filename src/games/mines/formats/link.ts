/** `?b=…&m=…` links: `b` gives the size, and `m` the mines, five cells a character. */

import { InputError, quote } from "../../../core/errors.js";
import { checkSize, type Size } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import { PRESETS } from "../rules/presets.js";
import type { Layout } from "../rules/types.js";

/** `b` is 1, 2 or 3 for these. */
const LEVELS = [PRESETS.beginner, PRESETS.intermediate, PRESETS.expert];
const CELLS_A_DIGIT = 5;
const BASE = 2 ** CELLS_A_DIGIT;

/** The bit that a cell has in its digit: the first cell has the highest. */
const bitOf = (cell: number): number => 1 << (CELLS_A_DIGIT - 1 - (cell % CELLS_A_DIGIT));

const digitCount = ({ width, height }: Size): number => Math.ceil((width * height) / CELLS_A_DIGIT);

export function isLink(text: string): boolean {
  return /(?:^|[?&#\s])[bm]=\w/i.test(text);
}

/** Takes a whole address, or only its query. */
export function parseLink(text: string): Layout {
  const sizes = readSizes(parameter(text, "b"));
  const digits = parameter(text, "m");
  const { width, height } = sizes.find((size) => digitCount(size) === digits.length) ?? sizes[0];
  checkSize({ width, height });
  const stray = /[^0-9a-v]/i.exec(digits);
  if (stray) throw new InputError(`the link's m has ${quote(stray[0])}; it takes 0-9 and a-v`);
  const length = digitCount({ width, height });
  if (digits.length !== length) {
    throw new InputError(
      `the link's m has ${counted(digits.length, "character")}, but ${width}x${height} needs ${length}; copy the whole link`,
    );
  }
  const mines: number[] = [];
  for (let cell = 0; cell < length * CELLS_A_DIGIT; cell++) {
    const digit = Number.parseInt(digits[Math.floor(cell / CELLS_A_DIGIT)], BASE);
    if (!(digit & bitOf(cell))) continue;
    if (cell >= width * height) throw new InputError("the link's m has a mine past the last cell");
    mines.push(cell);
  }
  return { width, height, mines };
}

/** The query, to put after a site's address. */
export function formatLink({ width, height, mines }: Layout): string {
  const digits = new Array<number>(digitCount({ width, height })).fill(0);
  for (const cell of mines) digits[Math.floor(cell / CELLS_A_DIGIT)] |= bitOf(cell);
  const level = 1 + LEVELS.findIndex((size) => size.width === width && size.height === height);
  // Other programs cut `b` in the middle, and give an odd digit to the height.
  const columns = String(width).padStart(String(height).length - 1, "0");
  const size = level || columns + String(height).padStart(columns.length, "0");
  return `?b=${size}&m=${digits.map((digit) => digit.toString(BASE)).join("")}`;
}

function parameter(text: string, name: string): string {
  const [first, second] = text.matchAll(new RegExp(`(?:^|[?&#;\\s])${name}=([^&#\\s]*)`, "gi"));
  if (second) throw new InputError(`${name}= is here twice; keep one link a file`);
  if (!first) throw new InputError(`the link has no ${name}=; copy the whole link`);
  return first[1];
}

/** The sizes that `b` can stand for, the usual reading first. */
function readSizes(text: string): Size[] {
  if (/^[1-3]$/.test(text)) return [LEVELS[Number(text) - 1]];
  if (!/^\d{2,10}$/.test(text)) {
    throw new InputError(
      `the link's b must be 1, 2, 3, or a width and then a height, such as 910, not ${quote(text)}`,
    );
  }
  // They never pad the width, so they write 5x120 as 5120, which only the length of `m` tells from 51x20.
  const middle = Math.floor(text.length / 2);
  const cuts = text.length === 4 ? [middle, 1] : [middle];
  return cuts.map((cut) => ({
    width: Number(text.slice(0, cut)),
    height: Number(text.slice(cut)),
  }));
}
