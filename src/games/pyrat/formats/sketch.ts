/**
 * A moment of PyRat, drawn as line mode draws it. A cell is three characters wide, with one more
 * between cells, and there is a line between rows.
 */
import type { Line } from "../../../catalogue/grid-text.js";
import { type ReplayOptions, sketchOf } from "../../../catalogue/replay-sketch.js";
import {
  askAt,
  type BotUnderTest,
  checkSketchOptions,
  findSeat,
  nameOf,
  type Sketch,
  withoutMargin,
} from "../../../catalogue/sketch.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Replay } from "../../../core/replay.js";
import { allCells } from "../../../core/values/cells.js";
import { checkInteger } from "../../../core/values/checks.js";
import type { Action } from "../rules/actions.js";
import { pyrat } from "../rules/game.js";
import type { PyRatTypes } from "../rules/state.js";
import type { Board } from "../rules/types.js";
import { type Legend, splitOffLegend } from "./legend.js";

export interface SketchOptions {
  /** A's, B's, and so on. */
  readonly scores?: readonly number[];
  /** The turn that is asked for, from 1. */
  readonly turn?: number;
  /** The bot's rat, as a number from 0 or a name. By default it is A, unless a legend names the bot. */
  readonly seat?: number | string;
}

const STRIDE = 4;

/** What may stand in each kind of place, and how to say so. */
const PLACES = {
  cell: [
    /^([ A-Za-z*●]{3}|[:░]{3})$/,
    "a cell holds capital letters for rats, * for cheese, or ::: for a hole",
  ],
  side: [/^[ |│:░1-9]$/, "between two cells stands |, a space, or a digit for mud"],
  floor: [
    /^([-─:░]{3}| *([1-9]\d*)? *)$/,
    "between two rows stands ---, spaces, or a number for mud",
  ],
  corner: [/^[ +|:░\u2500-\u2577-]$/, "a corner is + or a space"],
} as const;

/** `bot` is the name of the bot under test, which a pasted legend may have. */
export function fromDrawing(
  drawing: string,
  options: SketchOptions = {},
  bot = "",
): Sketch<PyRatTypes> {
  checkSketchOptions(options, ["scores", "turn", "seat"]);
  const { maze, legend } = splitOffLegend(withoutMargin(drawing));
  const board = pyrat.checkBoard(boardOf(placesOf(maze), legend));
  const names = board.players.map(({ name }) => name);
  const rats = names.map((name) => legend?.rats.find((rat) => rat.name === name));
  const { scores = rats.map((rat) => rat?.score ?? 0) } = options;
  if (scores.length !== names.length || !scores.every((score) => score >= 0)) {
    throw new InputError(`scores must have one number for each rat, not ${quote(scores)}`);
  }
  const view = pyrat.start(board).view(0).copy();
  view.turn = checkInteger("turn", options.turn ?? (legend?.played ?? 0) + 1, 1, view.maxTurns);
  for (const [seat, name] of names.entries()) {
    view.scorePerPlayer[name] = scores[seat];
    view.muds[name] = rats[seat]?.mud ?? view.muds[name];
  }
  const name = names[findSeat(names, options.seat ?? (legend && names.includes(bot) ? bot : 0))];
  if (view.isInMud(name)) throw new InputError(`${name} has no move to choose: it is in mud`);
  const preprocessingView = Object.assign(view.copy(), { turn: 0 });
  return { name, setting: pyrat.setting(board), view, preprocessingView };
}

/** The move that a bot makes in a drawing, or on a turn of a replay. */
export function askBot(
  bot: BotUnderTest<PyRatTypes>,
  drawingOrReplay: string | Replay,
  options?: SketchOptions | ReplayOptions,
): Action {
  return askAt(bot, sketchOf({ game: pyrat, fromDrawing }, drawingOrReplay, options, nameOf(bot)));
}

/** The drawing cut into its places. The cell at (row, col) is `[2 * row + 1][2 * col + 1]`. */
function placesOf(drawing: string): string[][] {
  const lines = drawing.split("\n").map((text, index) => ({ text, number: index + 1 }));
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
  const advice =
    place === "~" ? "this is mud of 10 or more, so put a digit here or give the replay" : help;
  throw new InputError(`unexpected ${quote(place)}; ${advice}`, {
    line: number,
    column: start + 1,
  });
}

function boardOf(places: readonly (readonly string[])[], legend?: Legend): Board {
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

  const letters = cells
    .flatMap((start) => (at(start).match(/[A-Z]/gi) ?? []).map((letter) => ({ letter, start })))
    .sort((a, b) => a.letter.localeCompare(b.letter));
  if (letters[0]?.letter.toUpperCase() !== "A")
    throw new InputError("the drawing has no A, for the bot's own rat");
  const players = letters.map(({ letter, start }) => ({ ...playerOf(letter, legend), start }));
  const cheese = cells.filter((cell) => /[*●]/.test(at(cell)));
  if (cheese.length === 0) throw new InputError("the drawing has no cheese; mark some with *");
  return { width, height, maze, cheese, players };
}

/** A small letter is a rat in mud, and only a legend can say where it will come out. */
function playerOf(letter: string, legend?: Legend): { name: string; team: string } {
  const rat = legend?.rats.find((each) => each.letter === letter.toUpperCase());
  if (rat) return { name: rat.name, team: rat.team };
  if (letter === letter.toUpperCase()) return { name: letter, team: letter };
  throw new InputError(
    `${quote(letter)} is a rat in mud; paste the lines under the maze too, or write a capital`,
  );
}
