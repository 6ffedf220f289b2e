/** Moves as people type them: `34 36`, `m 34`, `c 34`, and `11,5` where one digit is not enough. */

import { InputError, quote } from "../../../core/errors.js";
import type { Size } from "../../../core/values/checks.js";
import { contains, type Point } from "../rules/geometry.js";
import type { Action } from "../rules/types.js";

export const DEFAULT_MARK_KEY = "m";
export const CHORD_KEY = "c";

const LARGEST_DIGIT = 9;
const ORIGINAL_MOVES_A_LINE = 10;

export function checkMarkKey(key: string): string {
  if (/^[!-~]$/.test(key) && !/[\d,chq]/i.test(key)) return key;
  throw new InputError(
    `--mark-key takes one letter or sign other than c, h, q and the comma, not ${quote(key)}`,
  );
}

/**
 * The moves on a line, or undefined if any part of it is not a move. A `strict` reading refuses
 * capitals, commas and long lines, as the original does.
 */
export function parseMoves(
  line: string,
  size: Size,
  markKey: string,
  strict = false,
): Action[] | undefined {
  const text = line.trim();
  const startsWith = (key: string): boolean =>
    strict ? text.startsWith(key) : text.toLowerCase().startsWith(key.toLowerCase());

  let type: Action["type"] = "open";
  if (startsWith(markKey)) type = "mark";
  else if (startsWith(CHORD_KEY)) type = "chord";
  const cells = type === "open" ? text : text.slice(1);

  const points =
    (strict ? undefined : commaPoints(cells)) ??
    (fitsDigits(size) ? digitPoints(cells) : undefined);
  if (!points?.every((point) => contains(size, point))) return undefined;
  if (strict && points.length > ORIGINAL_MOVES_A_LINE) return undefined;
  return points.map((point) => ({ type, ...point }));
}

/** A point as a player would type it. */
export function spellPoint(size: Size, { x, y }: Point): string {
  return `${x + 1}${fitsDigits(size) ? "" : ","}${y + 1}`;
}

/** Past 9x9, `11 12` could be one cell or two, so only commas will do. */
function fitsDigits({ width, height }: Size): boolean {
  return width <= LARGEST_DIGIT && height <= LARGEST_DIGIT;
}

function digitPoints(text: string): Point[] | undefined {
  const digits = text.replace(/\s/g, "");
  if (!/^\d+$/.test(digits) || digits.length % 2 === 1) return undefined;
  return digits.match(/../g)?.map(([column, row]) => typedPoint(column, row));
}

function commaPoints(text: string): Point[] | undefined {
  const pairs = text.trim().replace(/\s+/g, " ").replace(/ ?, ?/g, ",").split(" ");
  if (!pairs.every((pair) => /^\d+,\d+$/.test(pair))) return undefined;
  return pairs.map((pair) => pair.split(",")).map(([column, row]) => typedPoint(column, row));
}

/** People count from 1. */
function typedPoint(column: string, row: string): Point {
  return { x: Number(column) - 1, y: Number(row) - 1 };
}
