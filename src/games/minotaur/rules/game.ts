import * as v from "valibot";
import { InputError } from "../../../core/errors.js";
import type { FoundCell, Game } from "../../../core/game.js";
import { type Chance, type Random, unseededRandom } from "../../../core/randomness/random.js";
import { findInGrid } from "../../../core/values/cells.js";
import {
  checkChoice,
  checkExcludes,
  checkMaxTurns,
  checkOptionNames,
} from "../../../core/values/checks.js";
import { checkShape, count } from "../../../core/values/shape.js";
import { checkGrid, parseMaze } from "../formats/files.js";
import { generateGradedMaze } from "../solver/difficulty.js";
import { DEFAULT_MAZE, DEFAULT_SIZE } from "./default-maze.js";
import { generateMaze } from "./generator.js";
import { EXIT, findAll, START, samePosition } from "./grid.js";
import type { MinotaurTypes } from "./state.js";
import { MinotaurState } from "./state.js";
import { aim, DEFAULT_LEVEL, LEVELS, type Level, minotaurStarts, placeMinotaur } from "./steps.js";
import type { Board, Maze, Options, View } from "./types.js";
import { DIFFICULTIES } from "./types.js";

const BOARD = v.object({
  grid: v.array(v.string()),
  level: v.picklist(LEVELS),
  minotaurStart: v.object({ row: count, col: count }),
  maxTurns: count,
});

export const minotaur: Game<MinotaurTypes> & { stateFrom: typeof stateFrom } = {
  id: "minotaur",
  rulesVersion: 1,
  generate,
  checkBoard,
  setting,
  start,
  stateFrom,
  findCell,
};

function generate(options: Options, random: Random): Board {
  checkOptionNames(options, ["maze", "size", "difficulty", "minotaur"]);
  const level = checkChoice("`minotaur`", options.minotaur ?? DEFAULT_LEVEL, LEVELS);
  const maxTurns = checkMaxTurns(options.maxTurns);
  const grid = chooseGrid(options, level, random);
  const minotaurStart = placeMinotaur(grid, findAll(grid, START)[0], random);
  return { grid, level, minotaurStart, maxTurns };
}

function chooseGrid({ maze, size, difficulty }: Options, level: Level, random: Random): string[] {
  if (maze) {
    checkExcludes("`maze`", { size, difficulty }, ["size", "difficulty"]);
    if (typeof maze === "string") return parseMaze(maze);
    checkGrid(maze);
    return [...maze];
  }
  if (difficulty === undefined) return size ? generateMaze(size, random) : [...DEFAULT_MAZE];
  checkChoice("`difficulty`", difficulty, DIFFICULTIES);
  return generateGradedMaze(size ?? DEFAULT_SIZE, difficulty, level, random);
}

function checkBoard(data: unknown): Board {
  const board = checkShape(BOARD, data);
  checkMaxTurns(board.maxTurns);
  checkGrid(board.grid);
  const starts = minotaurStarts(board.grid, findAll(board.grid, START)[0]);
  if (!starts.some((position) => samePosition(position, board.minotaurStart))) {
    throw new InputError("minotaurStart is not a floor cell connected to the start");
  }
  return board;
}

function setting({ grid, level, maxTurns }: Board): Maze {
  const [start] = findAll(grid, START);
  const [exit] = findAll(grid, EXIT);
  return { grid: [...grid], rows: grid.length, cols: grid[0].length, start, exit, level, maxTurns };
}

function start(board: Board, chance: Chance = unseededRandom()): MinotaurState {
  const maze = setting(board);
  const heading = aim(maze.grid, maze.level, board.minotaurStart, maze.start, chance);
  const situation = { hero: maze.start, minotaur: board.minotaurStart, heading, turn: 0 };
  return new MinotaurState(maze, situation, chance);
}

function stateFrom(maze: Maze, view: View, chance: Chance = unseededRandom()): MinotaurState {
  return new MinotaurState(maze, view, chance);
}

function findCell({ grid }: Board, value: unknown): FoundCell | undefined {
  const position = Array.isArray(value) ? value.toReversed() : value;
  const found = findInGrid({ width: grid[0].length, height: grid.length }, position, [
    "col",
    "row",
  ]);
  return found && { ...found, cell: { row: found.y, col: found.x } };
}
