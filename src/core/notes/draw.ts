/** `draw`, with which a bot shows what it is thinking. */

import * as v from "valibot";
import { InputError, quote } from "../errors.js";
import type { Game } from "../game.js";
import { checkChoice } from "../values/checks.js";
import { checkShape } from "../values/shape.js";
import { channelsOf } from "./colors.js";

export interface DrawingStyle {
  /** A CSS name, such as "red", or "#rrggbb". */
  readonly color?: string;
  /** Written on the cells, or at the end of a path. */
  readonly text?: string | number;
  /** Joins the cells with a line, in their order. */
  readonly path?: boolean;
}

/** What a bot drew while it chose its action for `turn`, on the board as it stood before that turn. */
export interface Drawing {
  readonly turn: number;
  readonly seat: number;
  /** As the game's bots spell them. `game.findCell` says where each lies. */
  readonly cells: readonly unknown[];
  readonly color: string;
  readonly text: string;
  readonly path: boolean;
}

const STYLE_NAMES = ["color", "text", "path"];
const MAX_TEXT_LENGTH = 200;

const REQUEST = v.object({
  cells: v.unknown(),
  color: v.nullish(v.string(), "orange"),
  text: v.nullish(v.union([v.string(), v.number()]), ""),
  path: v.nullish(v.boolean(), false),
});

/** Gets each call of `draw`, as `{ cells, color, text, path }`, all unchecked. */
export interface Canvas {
  draw(request: unknown): void;
}

let canvas: Canvas | undefined;

/** Whoever is about to run a bot's code says where its drawings go. */
export function drawOn(next: Canvas): void {
  canvas = next;
}

/** Marks a cell, or several, on this turn's board. It has no effect on play. */
export function draw(cells: unknown, style: DrawingStyle = {}): void {
  const isMany = typeof cells === "object" && cells !== null && Symbol.iterator in cells;
  const { color, text, path, ...others } = style;
  for (const name of Object.keys(others)) checkChoice("an option of draw", name, STYLE_NAMES);
  canvas?.draw({ cells: isMany ? [...(cells as Iterable<unknown>)] : cells, color, text, path });
}

/** Turns a request from a bot or a file into a drawing, or throws an InputError. */
export function checkDrawing(
  game: Game,
  board: unknown,
  request: unknown,
): Omit<Drawing, "turn" | "seat"> {
  const { cells, color, text, path } = checkShape(REQUEST, request);
  if (!channelsOf(color)) {
    throw new InputError(
      `color should be a CSS name, such as red, or #rrggbb, not ${quote(color)}`,
    );
  }
  const checkCell = (value: unknown): unknown => {
    const found = game.findCell?.(board, value);
    if (found) return found.cell;
    throw new InputError(`${quote(value)} is not a cell of this board`);
  };
  const isMany = Array.isArray(cells) && !game.findCell?.(board, cells);
  return {
    cells: (isMany ? cells : [cells]).map(checkCell),
    color,
    text: String(text).slice(0, MAX_TEXT_LENGTH),
    path,
  };
}
