/**
 * A moment of PyRat, drawn as line mode draws it. A cell is three characters wide, with one more
 * between cells, and there is a line between rows.
 */
import type { Line } from "../../../catalogue/grid-text.js";
import {
  askAt,
  type BotUnderTest,
  checkSketchOptions,
  type Sketch,
  withoutMargin,
} from "../../../catalogue/sketch.js";
import { InputError, quote } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkInteger } from "../../../core/values/checks.js";
import type { Action } from "../rules/actions.js";
import { pyrat } from "../rules/game.js";
import type { PyRatTypes } from "../rules/state.js";
import type { Board } from "../rules/types.js";

export interface SketchOptions {
  /** A's, B's, and so on. */
  readonly scores?: readonly number[];
  /** The turn that is asked for, from 1. */
  readonly turn?: number;
}

const STRIDE = 4;

/** What may stand in each kind of place, and how to say so. */
const PLACES = {
  cell: [
    /^([ A-Z*●]{3}|[:░]{3})$/,
    "a cell holds capital letters for rats, * for cheese, or ::: for a hole",
  ],
  side: [/^[ |│:░1-9]$/, "between two cells stands |, a space, or a digit for mud"],
  floor: [
    /^([-─:░]{3}| *([1-9]\d*)? *)$/,
    "between two rows stands ---, spaces, or a number for mud",
  ],
  corner: [/^[ +|:░\u2500-\u2577-]$/, "a corner is + or a space"],
} as const;

export function fromDrawing(drawing: string, options: SketchOptions = {}): Sketch<PyRatTypes> {
  checkSketchOptions(options, ["scores", "turn"]);
  const board = pyrat.checkBoard(boardOf(placesOf(drawing)));
  const { scores = board.players.map(() => 0) } = options;
  if (scores.length !== board.players.length || !scores.every((score) => score >= 0)) {
    throw new InputError(`scores must have one number for each rat, not ${quote(scores)}`);
  }
  const view = pyrat.start(board).view(0).copy();
  view.turn = checkInteger("turn", options.turn ?? 1, 1, view.maxTurns);
  for (const [seat, name] of view.players.entries()) view.scorePerPlayer[name] = scores[seat];
  const preprocessingView = Object.assign(view.copy(), { turn: 0 });
  return { name: "A", setting: pyrat.setting(board), view, preprocessingView };
}

/** The move that a bot makes in a drawing, as rat A. */
export function askBot(
  bot: BotUnderTest<PyRatTypes>,
  drawing: string,
  options?: SketchOptions,
): Action {
  return askAt(bot, fromDrawing(drawing, options));
}

/** The drawing cut into its places. The cell at (row, col) is `[2 * row + 1][2 * col + 1]`. */
function placesOf(drawing: string): string[][] {
  const lines = withoutMargin(drawing)
    .split("\n")
    .map((text, index) => ({ text, number: index + 1 }));
  const rows = lines.slice(
    lines.findIndex(({ text }) => text),
    lines.findLastIndex(({ text }) => text) + 1,
  );
  const length = Math.max(0, ...rows.map(({ text }) => text.length));
  if (rows.length < 3 || rows.length % 2 === 0 || length % STRIDE !== 1) {
    throw new InputError(
      "draw each cell three characters wide, between +---+ above and below, and with walls all round",
    );
  }
  const columns = allCells((length + 1) / 2);
  return rows.map((line, y) => columns.map((x) => placeAt(line, x, y)));
}

function placeAt({ text, number }: Line, x: number, y: number): string {
  const isWide = x % 2 === 1;
  const start = STRIDE * (x >> 1) + (x % 2);
  const place = text
    .slice(start, start + (isWide ? STRIDE - 1 : 1))
    .padEnd(isWide ? STRIDE - 1 : 1);
  const { cell, side, floor, corner } = PLACES;
  const [form, help] = y % 2 === 1 ? (isWide ? cell : side) : isWide ? floor : corner;
  if (form.test(place)) return place;
  throw new InputError(`unexpected ${quote(place)}; ${help}`, { line: number, column: start + 1 });
}

function boardOf(places: readonly (readonly string[])[]): Board {
  const [width, height] = [(places[0].length - 1) / 2, (places.length - 1) / 2];
  const at = (cell: number, down = 0, right = 0): string =>
    places[2 * Math.floor(cell / width) + 1 + down][2 * (cell % width) + 1 + right];
  const cells = allCells(width * height).filter((cell) => !/[:░]/.test(at(cell)));
  const maze: Record<number, Record<number, number>> = Object.fromEntries(
    cells.map((cell) => [cell, {}]),
  );
  const join = (cell: number, other: number, border: string): void => {
    if (!maze[other] || /[^ \d]/.test(border)) return;
    maze[cell][other] = maze[other][cell] = Number(border) || 1;
  };
  for (const cell of cells) {
    if ((cell + 1) % width > 0) join(cell, cell + 1, at(cell, 0, 1));
    join(cell, cell + width, at(cell, 1, 0));
  }

  const players = cells
    .flatMap((start) =>
      (at(start).match(/[A-Z]/g) ?? []).map((name) => ({ name, team: name, start })),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  if (players[0]?.name !== "A") throw new InputError("the drawing has no A, for the bot's own rat");
  const cheese = cells.filter((cell) => /[*●]/.test(at(cell)));
  if (cheese.length === 0) throw new InputError("the drawing has no cheese; mark some with *");
  return { width, height, maze, cheese, players };
}
