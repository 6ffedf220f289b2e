/** Makes boards from options, and checks boards from outside. */
import * as v from "valibot";
import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { allCells } from "../../../core/values/cells.js";
import {
  checkChoice,
  checkDistinct,
  checkExcludes,
  checkInteger,
  checkMaxTurns,
  checkOptionNames,
  checkSize,
  type Range,
  type Size,
} from "../../../core/values/checks.js";
import { checkShape, count } from "../../../core/values/shape.js";
import { checkLayout, checkMineCount } from "../formats/layout.js";
import { describeRange } from "../formats/words.js";
import { noGuessLayout, noGuessStart } from "../solver/no-guess.js";
import { sparesNeeded } from "./first-move.js";
import { PRESET_NAMES, PRESETS } from "./presets.js";
import {
  type Board,
  DIFFICULTIES,
  FIRST_MOVES,
  type FirstMove,
  type Layout,
  type Minefield,
  type Options,
  WIN_RULES,
} from "./types.js";

/** Enough turns to open or mark every tile several times over. */
const DEFAULT_TURNS_PER_CELL = 4;
const LEAST_DEFAULT_TURNS = 10_000;

const BOARD = v.object({
  width: count,
  height: count,
  mineCount: v.object({ min: count, max: count }),
  first: v.picklist(FIRST_MOVES),
  win: v.picklist(WIN_RULES),
  maxTurns: count,
  mines: v.array(count),
  spares: v.array(count),
  start: v.exactOptional(v.object({ x: count, y: count })),
});

export function generateBoard(options: Options, random: Random): Board {
  checkOptionNames(options, [
    "preset",
    "size",
    "mines",
    "first",
    "win",
    "layout",
    "noGuess",
    "difficulty",
  ]);
  if (options.layout) return boardFromLayout(options.layout, options);
  const preset = PRESETS[checkChoice("`preset`", options.preset ?? "small", PRESET_NAMES)];
  const size = options.size ?? preset;
  const mineCount = asRange(options.mines) ?? atSameDensity(preset, size);
  const { difficulty } = options;
  if (difficulty !== undefined) checkChoice("`difficulty`", difficulty, DIFFICULTIES);
  const noGuess = options.noGuess || difficulty !== undefined;
  if (noGuess && options.first !== "opening") {
    const cause = difficulty ? "`difficulty`" : "`noGuess`";
    checkExcludes(`${cause}, which starts with an opening`, options, ["first"]);
  }
  const first = noGuess ? "opening" : (options.first ?? "safe");
  const field = checkMinefield(minefield(size, mineCount, first, options));

  const total = mineCount.min + random.int(mineCount.max - mineCount.min + 1);
  if (noGuess) {
    return {
      ...field,
      first: "any",
      ...noGuessLayout(field, total, random, difficulty),
      spares: [],
    };
  }
  const cells = random.sample(
    allCells(size.width * size.height),
    total + sparesNeeded(size, field.first),
  );
  // Spreading the field would give each board a shape that is new to V8, and slow every move.
  return Object.assign(field, { mines: cells.slice(0, total), spares: cells.slice(total) });
}

export function checkBoard(data: unknown): Board {
  const board = checkShape(BOARD, data);
  checkMinefield(board);
  checkLayout(board);
  checkSpares(board);
  checkMineCount(board, board.mineCount);
  return board;
}

function checkSpares(board: Board): void {
  const { width, height, mines, spares, first, start } = board;
  if (start && first !== "any") {
    throw new InputError(`a board with a start has "any" as its first move, not "${first}"`);
  }
  if (spares.length < sparesNeeded(board, first)) {
    throw new InputError(`too few spare cells for a first move that is "${first}"`);
  }
  for (const cell of spares) checkInteger("a spare cell", cell, 0, width * height - 1);
  if (spares.length > 0) checkDistinct("the list of mines and spares", mines.concat(spares));
}

function boardFromLayout(layout: Layout | Board, options: Options): Board {
  const asLaidOut = "`layout`, which is played exactly as laid out";
  checkExcludes(asLaidOut, options, ["preset", "size", "difficulty"]);
  if (options.first !== "any") checkExcludes(asLaidOut, options, ["first"]);
  const total = layout.mines.length;
  const own: Partial<Board> = layout;
  const mineCount = asRange(options.mines) ?? own.mineCount ?? { min: total, max: total };
  const first = options.noGuess ? "any" : (options.first ?? own.first ?? "any");
  const rules = { win: options.win ?? own.win, maxTurns: options.maxTurns ?? own.maxTurns };
  const board = checkBoard({
    ...minefield(layout, mineCount, first, rules),
    mines: layout.mines,
    spares: first === "any" ? [] : own.spares,
    ...(layout.start && { start: layout.start }),
  });
  return options.noGuess ? { ...board, start: noGuessStart(board) } : board;
}

function minefield(
  { width, height }: Size,
  mineCount: Range,
  first: FirstMove,
  options: Options,
): Minefield {
  const win = options.win ?? (mineCount.min < mineCount.max ? "marks" : "open");
  const maxTurns =
    options.maxTurns ?? Math.max(LEAST_DEFAULT_TURNS, DEFAULT_TURNS_PER_CELL * width * height);
  return { width, height, mineCount: { ...mineCount }, first, win, maxTurns };
}

function checkMinefield(field: Minefield): Minefield {
  const { width, height, mineCount, first } = field;
  checkSize(field);
  checkChoice("`first`", first, FIRST_MOVES);
  checkChoice("`win`", field.win, WIN_RULES);
  checkMaxTurns(field.maxTurns);
  const limit = width * height - Math.max(1, sparesNeeded(field, first));
  if (mineCount.max > limit) {
    throw new InputError(
      `too many mines (${describeRange(mineCount)}): ${width}x${height} holds at most ${limit} when its \`first\` move is "${first}"; lower \`mines\`, or raise \`size\``,
    );
  }
  checkInteger("`mines`", mineCount.min, 0, limit);
  checkInteger("the top of the `mines` range", mineCount.max, mineCount.min, limit);
  return field;
}

/** A preset's mines, spread as thickly over a board of another size. */
function atSameDensity(preset: Size & { mineCount: Range }, size: Size): Range {
  const scale = (size.width * size.height) / (preset.width * preset.height);
  const scaled = (mines: number): number => Math.max(1, Math.round(mines * scale));
  return { min: scaled(preset.mineCount.min), max: scaled(preset.mineCount.max) };
}

function asRange(mines: number | Range | undefined): Range | undefined {
  return typeof mines === "number" ? { min: mines, max: mines } : mines;
}
