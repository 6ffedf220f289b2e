/** Reads and writes maze files. docs/reference/pyrat.md lists the forms. */
import * as v from "valibot";
import { isProse } from "../../../catalogue/decode.js";
import { InputError } from "../../../core/errors.js";
import { checkShape, count } from "../../../core/values/shape.js";
import { layoutOf } from "../graph/layout.js";
import type { Passages } from "../graph/passages.js";
import { checkCheese } from "../rules/cheese.js";
import { checkStart } from "../rules/starts.js";
import type { Board, FixedMaze } from "../rules/types.js";
import { isDict, passagesFromDict, passagesFromMatrix, withOrder } from "./fixed-maze.js";
import { isOldMaze, parseOldMaze } from "./old-maze.js";
import { parsePythonLiteral } from "./python-literal.js";
import { mazeInScript } from "./script.js";

const CELLS = v.array(count);

/** A fence of Markdown, or a notebook's or a `print`'s label before the data. */
const WRAPPING = /^```\w*$|^(?:Out *\[\d+\]|\p{L}[\p{L}\d _]{0,40}):(?= *\{\s*\d+ *: *\{)/gmu;

const BOARD_FILE = v.object({
  width: v.optional(count),
  height: v.optional(count),
  maze: v.unknown(),
  order: v.optional(v.array(CELLS)),
  cheese: v.nullish(CELLS),
  /** PyRat's own name for it. */
  fixed_cheese: v.nullish(CELLS),
  players: v.optional(v.array(v.object({ start: count }))),
});

interface Contents {
  readonly passages: Passages;
  readonly cheese?: readonly number[];
  readonly starts?: readonly number[];
}

const NO_MAZE = "no maze here; give a dict such as {0: {1: 1}, 1: {0: 1}}, or a matrix";

export function parseMazeFile(text: string): FixedMaze {
  if (text.trim() === "") throw new InputError(NO_MAZE);
  const { passages, cheese, starts } = isOldMaze(text)
    ? fromOldMaze(text)
    : interpret(mazeInScript(text) ?? parsePythonLiteral(withoutTitle(text.replace(WRAPPING, ""))));
  for (const start of starts ?? []) checkStart(passages, start);
  if (cheese) checkCheese(passages, cheese, starts ?? []);
  return Object.assign(layoutOf(passages), { cheese, starts });
}

export function formatBoard({ width, height, maze, order, cheese, players }: Board): string {
  return `${JSON.stringify({ width, height, maze, order, cheese, players })}\n`;
}

function fromOldMaze(text: string): Contents {
  const file = parseOldMaze(text);
  return { passages: passagesFromDict(file.maze, file), cheese: file.cheese, starts: file.starts };
}

function interpret(data: unknown): Contents {
  if (isDict(data))
    return "maze" in data ? fromBoardFile(data) : { passages: passagesFromDict(data) };
  if (!Array.isArray(data)) throw new InputError(NO_MAZE);
  // The maze builder on PyRat's site saves a tuple of the maze and its cheese.
  const [maze, cheese] = data;
  const isPair = data.length === 2 && (isDict(maze) || Array.isArray(maze?.[0]));
  if (!isPair) return { passages: passagesFromMatrix(data) };
  const { cheese: cells } = checkShape(BOARD_FILE, { maze, cheese });
  return { ...interpret(maze), cheese: cells?.length ? cells : undefined };
}

function fromBoardFile(data: unknown): Contents {
  const { width, height, maze, order, players, ...file } = checkShape(BOARD_FILE, data);
  const cheese = file.cheese ?? file.fixed_cheese;
  if ((width === undefined) !== (height === undefined))
    throw new InputError("give both width and height, or neither");
  const size = width === undefined || height === undefined ? undefined : { width, height };
  return {
    passages: withOrder(passagesFromDict(maze, size), order),
    cheese: cheese?.length ? cheese : undefined,
    starts: players?.length ? players.map(({ start }) => start) : undefined,
  };
}

/** Blanks the prose above the data, so that line numbers still hold. */
function withoutTitle(text: string): string {
  const start = text.search(/^[ \t]*[{[(]/m);
  if (start <= 0) return text;
  const above = text.slice(0, start).split("\n");
  return (
    above.map((line) => (isProse(line) && !/[{[]/.test(line) ? "" : line)).join("\n") +
    text.slice(start)
  );
}
