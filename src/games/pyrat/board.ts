/** Makes boards from options, and checks boards from outside. */
import * as v from "valibot";
import {
  checkChoice,
  checkDistinct,
  checkExcludes,
  checkInteger,
  checkMaxTurns,
  checkName,
} from "../../core/checks.js";
import type { Entrant } from "../../core/game.js";
import { createRandom, type Random, type Seed } from "../../core/random.js";
import { checkShape, count } from "../../core/shape.js";
import { checkCheese, placeCheese } from "./cheese.js";
import { layoutFromDict } from "./fixed-maze.js";
import { randomLayout } from "./generators/random-maze.js";
import { MAX_PLAYERS } from "./limits.js";
import { checkStart, placePlayers } from "./starts.js";
import { type Board, type Layout, type Options, RandomMazeAlgorithm, type Start } from "./types.js";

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

export function generateBoard(options: Options, random: Random): Board {
  const entrants = options.players ?? [{ name: "player" }];
  checkEntrants(entrants);
  const maxTurns = checkMaxTurns(options.maxTurns);
  const layout = chooseLayout(options, random);
  const fixedCheese = chooseFixedCheese(options);
  const wanted = wantedStarts(options, entrants.length);
  const startRandom = ownStream(options.playersSeed, "players") ?? random;
  const starts = placePlayers(layout, wanted, entrants.length, fixedCheese ?? [], startRandom);
  const cheeseRandom = ownStream(options.cheeseSeed, "cheese") ?? random;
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
    options.start === undefined ? (options.fixedMaze?.starts ?? []) : wantedStarts(options, 1);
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
  return layoutFromDict(options.fixedMaze.maze, options.fixedMaze);
}

/** A file's starts are dealt round, so that a board made for one player serves several. */
function wantedStarts({ start, fixedMaze }: Options, seatCount: number): readonly Start[] {
  if (start !== undefined) return typeof start === "object" ? start : [start];
  const starts: readonly Start[] = fixedMaze?.starts ?? ["center"];
  return Array.from({ length: seatCount }, (_, seat) => starts[seat % starts.length]);
}

/** A file's cheese stands unless an option asks for other cheese. */
function chooseFixedCheese({
  cheese,
  cheeseSeed,
  fixedCheese,
  fixedMaze,
}: Options): readonly number[] | undefined {
  if (fixedCheese)
    checkExcludes("--fixed-cheese", { "--cheese": cheese, "--cheese-seed": cheeseSeed });
  return cheese === undefined && cheeseSeed === undefined
    ? (fixedCheese ?? fixedMaze?.cheese)
    : undefined;
}

function ownStream(seed: Seed | undefined, label: string): Random | undefined {
  return seed === undefined ? undefined : createRandom(seed, label);
}
