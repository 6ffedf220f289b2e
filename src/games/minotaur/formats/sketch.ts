/** A moment of Minotaur's Maze, from a maze with H for the hero and M for the minotaur. */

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
import { createRandom } from "../../../core/randomness/random.js";
import type { Replay } from "../../../core/replay.js";
import { checkChoice, checkInteger } from "../../../core/values/checks.js";
import { DEFAULT_MAX_TURNS } from "../../../core/values/limits.js";
import { minotaur } from "../rules/game.js";
import { DIRECTIONS, type Direction, findAll, MINOTAUR, START } from "../rules/grid.js";
import type { MinotaurTypes } from "../rules/state.js";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../rules/steps.js";
import type { Action } from "../rules/types.js";
import { parseMaze } from "./files.js";

export interface SketchOptions {
  readonly level?: Level;
  /** By default, the minotaur has just aimed. */
  readonly heading?: Direction;
  /** Turns played, which tells when the minotaur aims next. */
  readonly turn?: number;
}

export function fromDrawing(drawing: string, options: SketchOptions = {}): Sketch<MinotaurTypes> {
  checkSketchOptions(options, ["level", "heading", "turn"]);
  const text = withoutMargin(drawing);
  const grid = parseMaze(text);
  if (text.match(/m/gi)?.length !== 1) {
    throw new InputError(`the drawing needs exactly one ${MINOTAUR}, for the minotaur`);
  }
  // The maze's reader finds only a start, so it is given the drawing again with the minotaur as that.
  const [minotaurStart] = findAll(
    parseMaze(text.replace(/[hsa]/gi, ".").replace(/m/i, "H")),
    START,
  );
  const level = checkChoice("level", options.level ?? DEFAULT_LEVEL, LEVELS);
  const board = minotaur.checkBoard({ grid, level, minotaurStart, maxTurns: DEFAULT_MAX_TURNS });

  const setting = minotaur.setting(board);
  const start = minotaur.start(board, createRandom("sketch")).view();
  const heading = options.heading
    ? checkChoice("heading", options.heading, DIRECTIONS)
    : start.heading;
  const turn = checkInteger("turn", options.turn ?? 0, 0, board.maxTurns - 1);
  const view = minotaur.stateFrom(setting, { ...start, heading, turn }).view();
  return { name: "bot", setting, view };
}

/** The move that a bot makes in a drawing, or on a turn of a replay. */
export function askBot(
  bot: BotUnderTest<MinotaurTypes>,
  drawingOrReplay: string | Replay,
  options?: SketchOptions | ReplayOptions,
): Action {
  return askAt(
    bot,
    sketchOf({ game: minotaur, fromDrawing }, drawingOrReplay, options, nameOf(bot)),
  );
}
