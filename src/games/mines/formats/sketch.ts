/** A moment of Mines, from the rows of a position: 0 to 8, a dot for a hidden tile, F for a mark. */

import { type ReplayOptions, sketchOf } from "../../../catalogue/replay-sketch.js";
import {
  askAt,
  type BotUnderTest,
  checkSketchOptions,
  nameOf,
  type Sketch,
  withoutMargin,
} from "../../../catalogue/sketch.js";
import { InputError } from "../../../core/errors.js";
import type { Replay } from "../../../core/replay.js";
import { checkChoice, type Range } from "../../../core/values/checks.js";
import { DEFAULT_MAX_TURNS } from "../../../core/values/limits.js";
import { mines as game } from "../rules/game.js";
import type { MinesTypes } from "../rules/state.js";
import { type Action, type Minefield, WIN_RULES, type WinRule } from "../rules/types.js";
import { TileView } from "../rules/view.js";
import { study } from "../solver/odds.js";
import { parsePosition } from "./files.js";
import { readFrame } from "./frame.js";
import { describeRange } from "./words.js";

export interface SketchOptions {
  /** On the whole board, marked or not. A drawing that starts as a `.mine` file does needs none. */
  readonly mines?: number | Range;
  readonly win?: WinRule;
}

export function fromDrawing(drawing: string, options: SketchOptions = {}): Sketch<MinesTypes> {
  checkSketchOptions(options, ["mines", "win"]);
  const text = withoutMargin(drawing);
  const frame = readFrame(text);
  const position = parsePosition(withHeader(frame?.rows ?? text, options.mines ?? frame?.mines));
  // It refuses numbers that no layout fits, which no bot could ever meet.
  study(position, position);

  const { width, height, mineCount, tiles } = position;
  const win = checkChoice("win", options.win ?? "open", WIN_RULES);
  const setting: Minefield = {
    width,
    height,
    mineCount,
    first: "safe",
    win,
    maxTurns: DEFAULT_MAX_TURNS,
  };
  // A bot that follows `changed` from turn to turn learns of every tile in this way.
  const changed = tiles.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile === "hidden" ? [] : [{ x, y }])),
  );
  return {
    name: "bot",
    setting,
    view: new TileView(
      tiles.map((row) => [...row]),
      changed,
    ),
  };
}

/** The move that a bot makes in a drawing, or on a turn of a replay. */
export function askBot(
  bot: BotUnderTest<MinesTypes>,
  drawingOrReplay: string | Replay,
  options?: SketchOptions | ReplayOptions,
): Action {
  return askAt(bot, sketchOf({ game, fromDrawing }, drawingOrReplay, options, nameOf(bot)));
}

function withHeader(text: string, mines?: number | Range): string {
  const hasHeader = /^\s*\d+ *[x×]/i.test(text);
  if (hasHeader === (mines !== undefined)) {
    throw new InputError(
      "give the number of mines once: as the option mines, or in a first line such as 4x3x2",
    );
  }
  if (mines === undefined) return text;
  const rows = text.split("\n").filter(Boolean);
  const count = typeof mines === "number" ? mines : describeRange(mines);
  const header = `${rows[0]?.replace(/\s/g, "").length ?? 0}x${rows.length}x${count}`;
  return `${header}\n${text.replace(/^\n/, "")}`;
}
