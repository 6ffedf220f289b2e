/** Makes boards from options, and checks boards from outside. */
import * as v from "valibot";
import {
  checkChoice,
  checkDistinct,
  checkExcludes,
  checkInteger,
  checkMaxTurns,
  checkName,
  checkOptionNames,
} from "../../core/checks.js";
import type { Entrant } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import { checkShape, count } from "../../core/shape.js";
import { partStream } from "../../core/streams.js";
import { checkCheese, placeCheese } from "./cheese.js";
import { layoutFromDict, layoutFromMatrix } from "./fixed-maze.js";
import { randomLayout } from "./generators/random-maze.js";
import { MAX_PLAYERS } from "./limits.js";
import { Maze } from "./maze.js";
import { checkStart, placePlayers } from "./starts.js";
import {
  type Board,
  type FixedMaze,
  type Layout,
  type Options,
  RandomMazeAlgorithm,
  type Start,
} from "./types.js";

export const DEFAULT_CHEESE = 21;
export const ALGORITHMS = Object.values(RandomMazeAlgorithm);

const BOARD = v.object({
  width: count,
  height: count,
  maze: v.unknown(),
  cheese: v.array(count),
  players: v.array(v.object({ name: v.string(), team: v.string(), start: count })),
  maxTurns: v.optional(count),
});

const OPTION_NAMES = [
  "size",
  "cellPercentage",
  "wallPercentage",
  "mudPercentage",
  "mudRange",
  "algorithm",
  "mazeSeed",
  "fixedMaze",
  "cheese",
  "fixedCheese",
  "cheeseSeed",
  "start",
  "playersSeed",
] as const;

export function generateBoard(options: Options, random: Random): Board {
  checkOptionNames(options, OPTION_NAMES);
  const entrants = options.players ?? [{ name: "player" }];
  checkEntrants(entrants);
  const maxTurns = checkMaxTurns(options.maxTurns);
  const layout = chooseLayout(options, random);
  const fixedCheese = chooseFixedCheese(options);
  const wanted = wantedStarts(options, entrants.length);
  const startRandom = partStream(options.playersSeed, "players") ?? random;
  const starts = placePlayers(layout, wanted, entrants.length, fixedCheese ?? [], startRandom);
  const cheeseRandom = partStream(options.cheeseSeed, "cheese") ?? random;
  const cheese = fixedCheese
    ? checkCheese(layout, fixedCheese, starts)
    : placeCheese(layout, options.cheese ?? DEFAULT_CHEESE, starts, cheeseRandom);
  const players = entrants.map(({ name, team = name }, seat) => ({
    name,
    team,
    start: starts[seat],
  }));
  return {
    width: layout.width,
    height: layout.height,
    maze: layout.maze,
    cheese,
    players,
    maxTurns,
  };
}

/** A board that is made for a file has no players yet, so it gets a seat for each start. */
export function withSeatForEachStart(options: Options): Options {
  const starts: readonly Start[] =
    options.start === undefined ? (fileOf(options)?.starts ?? []) : wantedStarts(options, 1);
  const seatCount = Math.max(starts.length, starts.includes("corners") ? 2 : 1);
  return {
    ...options,
    players: Array.from({ length: seatCount }, (_, seat) => ({ name: `p${seat + 1}` })),
  };
}

export function checkBoard(data: unknown): Board {
  const board = checkShape(BOARD, data);
  const layout = layoutFromDict(board.maze, board);
  checkEntrants(board.players);
  checkMaxTurns(board.maxTurns);
  const starts = board.players.map(({ start }) => checkStart(layout, start));
  checkCheese(layout, board.cheese, starts);
  return { ...board, ...layout };
}

function checkEntrants(entrants: readonly Entrant[]): void {
  checkInteger("the number of players", entrants.length, 1, MAX_PLAYERS);
  checkDistinct(
    "the list of players",
    entrants.map(({ name }) => checkName(name)),
  );
  for (const { team = "" } of entrants) checkName(team);
}

function chooseLayout(options: Options, random: Random): Layout {
  if (!options.fixedMaze) {
    return randomLayout(
      checkChoice("--algorithm", options.algorithm ?? "big_holes", ALGORITHMS),
      options,
      random,
    );
  }
  checkExcludes("--maze", {
    "--size": options.size,
    "--cell-percentage": options.cellPercentage,
    "--wall-percentage": options.wallPercentage,
    "--mud-percentage": options.mudPercentage,
    "--mud-range": options.mudRange,
    "--algorithm": options.algorithm,
    "--maze-seed": options.mazeSeed,
  });
  const { fixedMaze } = options;
  if (fixedMaze instanceof Maze) return layoutFromDict(fixedMaze.asDict(), fixedMaze);
  if (Array.isArray(fixedMaze)) return layoutFromMatrix(fixedMaze);
  const file = fileOf(options);
  return file ? layoutFromDict(file.maze, file) : layoutFromDict(fixedMaze);
}

/** The fixed maze, if it is in the form that can bring cheese and starts with it. */
function fileOf({ fixedMaze }: Options): FixedMaze | undefined {
  return fixedMaze && Object.hasOwn(fixedMaze, "maze") ? (fixedMaze as FixedMaze) : undefined;
}

/** A file's starts are dealt round, so that a board made for one player serves several. */
function wantedStarts(options: Options, seatCount: number): readonly Start[] {
  const { start } = options;
  if (start !== undefined) return typeof start === "object" ? start : [start];
  const starts: readonly Start[] = fileOf(options)?.starts ?? ["center"];
  return Array.from({ length: seatCount }, (_, seat) => starts[seat % starts.length]);
}

/** A file's cheese stands unless an option asks for other cheese. */
function chooseFixedCheese(options: Options): readonly number[] | undefined {
  const { cheese, cheeseSeed, fixedCheese } = options;
  if (fixedCheese)
    checkExcludes("--fixed-cheese", { "--cheese": cheese, "--cheese-seed": cheeseSeed });
  return cheese === undefined && cheeseSeed === undefined
    ? (fixedCheese ?? fileOf(options)?.cheese)
    : undefined;
}
