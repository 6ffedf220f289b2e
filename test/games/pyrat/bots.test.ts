import { describe, expect, test } from "vitest";
import { playGame, simulate } from "../../../src/api/gridarena.js";
import {
  FixedPlayer,
  GameState,
  Greedy,
  MazeFromDict,
  pyrat,
  Random3,
  Random4,
} from "../../../src/api/pyrat.js";
import { json } from "../../support/command.js";

/** 0 - 1 - 2 above 3 - 4 - 5, joined at 1 - 4, with mud of 5 between 1 and 2. */
const DICT = {
  0: { 1: 1 },
  1: { 0: 1, 2: 5, 4: 1 },
  2: { 1: 5 },
  3: { 4: 1 },
  4: { 1: 1, 3: 1, 5: 1 },
  5: { 4: 1 },
};
const stateAt = (cell, cheese = []) =>
  Object.assign(new GameState(), { playerLocations: { me: cell }, cheese });

describe("turns to finish match those measured on PyRat 6.2.14", () => {
  // Mean and standard error, for Random1 to Random4.
  test.each([
    [
      "one cheese",
      "--cheese 1",
      [
        [3475.6, 110.1],
        [2467.9, 83.1],
        [922.9, 32.1],
        [670.4, 25.3],
      ],
    ],
    [
      "7x5 with three",
      "--size 7x5 --cheese 3",
      [
        [764.1, 21.9],
        [476.1, 15.1],
        [161.1, 4.5],
        [117.3, 4.0],
      ],
    ],
  ])("%s", (_, board, figures) => {
    const games = 2000;
    const bots = "--bot random1 --bot random2 --bot random3 --bot random4";
    const { players } = json(`sim pyrat ${bots} ${board} --games ${games} --solo --seed 1`);
    for (const [index, [mean, error]] of figures.entries()) {
      const { name, turns, wins } = players[index];
      expect(Math.abs(turns.mean - mean), name).toBeLessThan(
        3 * Math.sqrt(error ** 2 + turns.sd ** 2 / games),
      );
      expect(wins).toBe(games);
    }
  });
});

describe("Random3", () => {
  const maze = new MazeFromDict(DICT);
  const choices = (bot) =>
    new Set(Array.from({ length: 60 }, () => bot.findNextAction(maze, stateAt(1))));

  test("remembers the cells that it stood on, until the next game", () => {
    const bot = new Random3("me");
    expect(bot.visitedCells).toEqual(new Set());
    for (const cell of [0, 1]) bot.turn(maze, stateAt(cell));
    expect(bot.visitedCells).toEqual(new Set([0, 1]));
    bot.preprocessing(maze, stateAt(1));
    expect(bot.visitedCells).toEqual(new Set());
  });

  test("picks among unvisited neighbors, or among all if there is none", () => {
    const bot = new Random3("me");
    bot.visitedCells.add(0);
    expect(choices(bot)).toEqual(new Set(["east", "south"]));
    bot.visitedCells.add(2).add(4);
    expect(choices(bot)).toEqual(new Set(["west", "east", "south"]));
  });

  test("turn goes through findNextAction, so a subclass can replace it", () => {
    const bot = Object.assign(new Random3("me"), { findNextAction: () => "nothing" });
    expect(bot.turn(maze, stateAt(1))).toBe("nothing");
  });
});

test("Random4 prunes dead ends, sparing its start and the cheese", () => {
  const maze = new MazeFromDict(DICT);
  new Random4("me").preprocessing(maze, stateAt(0, [2]));
  expect(maze.getVertices()).toEqual([0, 1, 2]);
});

describe("Greedy", () => {
  test("counts mud", () => {
    expect(new Greedy("me").turn(new MazeFromDict(DICT), stateAt(1, [2, 5]))).toBe("south");
  });

  /** Each cell's turns to the nearest cheese, found the slow way. */
  function turnsToCheese(maze, cheese) {
    const turns = new Array(maze.width * maze.height).fill(Infinity);
    for (const cell of cheese) turns[cell] = 0;
    const edges = maze.getEdges().flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]);
    for (let round = 0; round < maze.nbVertices(); round++) {
      for (const [a, b] of edges) turns[a] = Math.min(turns[a], maze.getWeight(a, b) + turns[b]);
    }
    return turns;
  }

  test("every step is on a quickest path to the nearest cheese that is left", async () => {
    class Checked extends Greedy {
      turn(maze, gameState) {
        const action = super.turn(maze, gameState);
        const here = gameState.playerLocations[this.name];
        const next = maze
          .getNeighbors(here)
          .find((cell) => maze.locationsToAction(here, cell) === action);
        const turns = turnsToCheese(maze, gameState.cheese);
        expect(maze.getWeight(here, next) + turns[next]).toBe(turns[here]);
        return action;
      }
    }
    const options = { size: { width: 8, height: 6 }, cheese: 11, start: "corners" };
    const { players } = await simulate({
      game: pyrat,
      bots: [Checked, Greedy],
      options,
      games: 60,
      seed: 1,
    });
    expect(players[0].firstFault).toBeNull();
  });
});

test.each([Random4, Greedy])("%o plays on when the cheese is out of reach", async (Bot) => {
  const maze = { 0: { 2: 1 }, 2: { 0: 1 }, 1: { 3: 1 }, 3: { 1: 1 } };
  const options = {
    fixedMaze: { width: 2, height: 2, maze },
    start: 0,
    fixedCheese: [3],
    maxTurns: 9,
  };
  expect(await playGame({ game: pyrat, bots: [Bot], options })).toMatchObject({
    turns: 9,
    forfeits: [],
  });
});

test("FixedPlayer plays its list, and fails when it runs out", () => {
  const bot = new FixedPlayer(["north", "east"]);
  expect([bot.turn(), bot.turn(), bot.getName(), bot.getSkin()]).toEqual([
    "north",
    "east",
    "FixedPlayer",
    "rat",
  ]);
  expect(() => bot.turn()).toThrow("run out");
});
