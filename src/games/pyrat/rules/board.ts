/** Makes boards from options, and checks boards from outside. */
import * as v from "valibot";
import type { Entrant } from "../../../core/game.js";
import type { Random } from "../../../core/randomness/random.js";
import { partStream } from "../../../core/randomness/streams.js";
import {
  checkChoice,
  checkDistinct,
  checkExcludes,
  checkInteger,
  checkMaxTurns,
  checkName,
  checkOptionNames,
} from "../../../core/values/checks.js";
import { mapSteadily } from "../../../core/values/lists.js";
import { checkShape, count } from "../../../core/values/shape.js";
import {
  checkLayout,
  passagesFromDict,
  passagesFromMatrix,
  withOrder,
} from "../formats/fixed-maze.js";
import { type PythonRandom, pyratRandom } from "../generators/original/python-random.js";
import { randomPassages } from "../generators/random-maze.js";
import { layoutOf } from "../graph/layout.js";
import { Maze } from "../graph/maze.js";
import type { Passages } from "../graph/passages.js";
import { checkCheese, placeCheese } from "./cheese.js";
import { MAX_PLAYERS } from "./limits.js";
import { checkStart, placePlayers } from "./starts.js";
import {
  type Board,
  type FixedMaze,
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
  order: v.optional(v.array(v.array(count))),
  cheese: v.array(count),
  players: v.array(v.object({ name: v.string(), team: v.string(), start: count })),
  maxTurns: v.optional(count),
});

const RANDOM_MAZE_OPTIONS = [
  "size",
  "cellPercentage",
  "wallPercentage",
  "mudPercentage",
  "mudRange",
  "algorithm",
  "mazeSeed",
] as const;

const OPTION_NAMES = [
  ...RANDOM_MAZE_OPTIONS,
  "fixedMaze",
  "cheese",
  "fixedCheese",
  "cheeseSeed",
  "start",
  "playersSeed",
  "pyratSeed",
] as const;

export function generateBoard(options: Options, random: Random): Board {
  checkOptionNames(options, OPTION_NAMES);
  const entrants = options.players ?? [{ name: "player" }];
  checkEntrants(entrants);
  const maxTurns = checkMaxTurns(options.maxTurns);
  const fixedCheese = chooseFixedCheese(options);
  const wanted = wantedStarts(options, entrants.length);
  const namedCells = [
    ...wanted.filter((start) => typeof start === "number"),
    ...(fixedCheese ?? []),
  ];
  const passages = choosePassages(options, namedCells, random);
  const [startRandom, cheeseRandom] = placementStreams(options, passages, random);
  const starts = placePlayers(passages, wanted, entrants.length, fixedCheese ?? [], startRandom);
  const cheese = fixedCheese
    ? checkCheese(passages, fixedCheese, starts)
    : placeCheese(passages, options.cheese ?? DEFAULT_CHEESE, starts, cheeseRandom);
  const players = mapSteadily(entrants, ({ name, team = name }, seat) => ({
    name,
    team,
    start: starts[seat],
  }));
  return Object.assign(layoutOf(passages), { cheese, players, maxTurns });
}

/** What draws the random starts, and what draws the cheese. */
function placementStreams(
  options: Options,
  passages: Passages,
  random: Random,
): (Random | PythonRandom)[] {
  const { pyratSeed, playersSeed, cheeseSeed } = options;
  if (pyratSeed === undefined) {
    return [
      partStream(playersSeed, "players") ?? random,
      partStream(cheeseSeed, "cheese") ?? random,
    ];
  }
  checkExcludes("`pyratSeed`", options, ["mazeSeed", "cheeseSeed", "playersSeed"]);
  // PyRat's draws follow the order of the cells, which most files do not keep.
  if (!passages.hasOrder) checkExcludes("`pyratSeed`", options, ["fixedMaze"]);
  return [pyratRandom(pyratSeed, "players"), pyratRandom(pyratSeed, "cheese")];
}

/** A board that is made for a file has no players yet, so it gets a seat for each start. */
export function withSeatForEachStart(options: Options): Options {
  const starts: readonly Start[] =
    options.start === undefined ? (fixedStarts(options) ?? []) : wantedStarts(options, 1);
  const seatCount = Math.max(starts.length, starts.includes("corners") ? 2 : 1);
  return {
    ...options,
    players: Array.from({ length: seatCount }, (_, seat) => ({ name: `p${seat + 1}` })),
  };
}

export function checkBoard(data: unknown): Board {
  const { width, height, maze, order, ...rest } = checkShape(BOARD, data);
  const passages = withOrder(passagesFromDict(maze, { width, height }), order);
  checkEntrants(rest.players);
  checkMaxTurns(rest.maxTurns);
  const starts = rest.players.map(({ start }) => checkStart(passages, start));
  checkCheese(passages, rest.cheese, starts);
  return Object.assign(layoutOf(passages), rest);
}

function checkEntrants(entrants: readonly Entrant[]): void {
  checkInteger("the number of players", entrants.length, 1, MAX_PLAYERS);
  checkDistinct(
    "the list of players",
    mapSteadily(entrants, ({ name }) => checkName(name)),
  );
  for (const { team = "" } of entrants) checkName(team);
}

function choosePassages(options: Options, namedCells: readonly number[], random: Random): Passages {
  if (!options.fixedMaze) {
    const algorithm = checkChoice("`algorithm`", options.algorithm ?? "big_holes", ALGORITHMS);
    return randomPassages(algorithm, options, random, namedCells);
  }
  checkExcludes("`fixedMaze`", options, RANDOM_MAZE_OPTIONS);
  const { fixedMaze } = options;
  if (fixedMaze instanceof Maze) return checkLayout(fixedMaze.toJSON());
  if (Array.isArray(fixedMaze)) return passagesFromMatrix(fixedMaze);
  const file = fileOf(options);
  return file ? checkLayout(file) : passagesFromDict(fixedMaze);
}

/** The fixed maze, if it is in the form that can bring cheese and starts with it. */
function fileOf({ fixedMaze }: Options): FixedMaze | undefined {
  return fixedMaze && Object.hasOwn(fixedMaze, "maze") ? (fixedMaze as FixedMaze) : undefined;
}

/** The starts that come with a fixed maze: a file's list, or a board's players. */
function fixedStarts(options: Options): readonly number[] | undefined {
  const file = fileOf(options);
  const starts = file?.starts ?? file?.players?.map(({ start }) => start);
  return starts?.length ? starts : undefined;
}

/** A file's starts are dealt round, so that a board made for one player serves several. */
function wantedStarts(options: Options, seatCount: number): readonly Start[] {
  const { start } = options;
  if (start !== undefined) return typeof start === "object" ? start : [start];
  const starts = fixedStarts(options);
  if (!starts) return ["center"];
  return Array.from({ length: seatCount }, (_, seat) => starts[seat % starts.length]);
}

/** A file's cheese stands unless an option asks for other cheese. */
function chooseFixedCheese(options: Options): readonly number[] | undefined {
  const { cheese, cheeseSeed, fixedCheese } = options;
  if (fixedCheese) checkExcludes("`fixedCheese`", options, ["cheese", "cheeseSeed"]);
  return cheese === undefined && cheeseSeed === undefined
    ? (fixedCheese ?? fileOf(options)?.cheese)
    : undefined;
}
