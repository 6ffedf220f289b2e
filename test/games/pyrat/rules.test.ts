import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import { MazeFromDict, pyrat } from "../../../src/api/pyrat.js";
import { Scoreboard } from "../../../src/games/pyrat/rules/scoreboard.js";
import { expectSameAsTrace, readTraces } from "../../support/traces.js";

const entrants = (count) => Array.from({ length: count }, (_, seat) => ({ name: `p${seat}` }));
const generate = (options, seed = 1) => pyrat.generate(options, createRandom(seed));
const FULL = { size: { width: 5, height: 4 }, cellPercentage: 100, cheese: 1 };

test.each(readTraces(new URL("../../fixtures/pyrat-traces.jsonl", import.meta.url)))(
  "PyRat's game $id replays turn for turn",
  expectSameAsTrace,
);

describe("the end", () => {
  const scoreboard = (...scores) =>
    Scoreboard.of(scores.map((score, seat) => ({ team: `t${seat}`, score })));

  test.each([
    [[5, 3], 2, false],
    [[5, 3], 1, true],
    [[10, 0, 0], 1, false],
    [[10, 2, 0], 1, true],
    [[2 / 3, 5 / 3, 9], 1, false],
    [[9], 1, false],
    [[1, 1], 0, true],
  ])("scores %j with %i left: %s", (scores, left, decided) => {
    expect(scoreboard(...scores).isDecided(left)).toBe(decided);
  });

  test("fifty fiftieths tie with a whole cheese", () => {
    const teams = Scoreboard.of(
      Array.from({ length: 51 }, (_, seat) => ({ team: seat < 50 ? "many" : "one", score: 0 })),
    );
    teams.shareCheese([...new Array(50).keys()]);
    teams.shareCheese([50]);
    expect(new Set(teams.results(0))).toEqual(new Set(["draw"]));
  });

  test("the turn limit, 100,000 by default, loses a solo game and ends a contest on the scores", () => {
    const results = (count) => {
      const state = pyrat.start({ ...generate({ players: entrants(count) }), maxTurns: undefined });
      while (!state.over) state.step(["nothing", "nothing"]);
      return [state.turn, ...state.outcome().map(({ result }) => result)];
    };
    expect(results(1)).toEqual([100_000, "loss"]);
    expect(results(2)).toEqual([100_000, "draw", "draw"]);
  });
});

describe("starts", () => {
  const starts = (options, count) =>
    generate({ ...options, players: entrants(count) }).players.map(({ start }) => start);

  test.each([
    [undefined, [12, 12]],
    ["corners", [0, 19, 4, 15, 0]],
    [
      ["top_left", "top_right", "bottom_left", "bottom_right", "same", 7],
      [0, 4, 15, 19, 19, 7],
    ],
  ])("%j", (start, cells) => {
    expect(starts({ ...FULL, start }, cells.length)).toEqual(cells);
  });

  test("a named start on a hole moves to the nearest cell", () => {
    const maze = { 2: { 5: 1 }, 5: { 2: 1, 8: 1 }, 8: { 5: 1, 7: 1 }, 7: { 8: 1 } };
    const options = { fixedMaze: { width: 3, height: 3, maze }, cheese: 1 };
    expect(starts({ ...options, start: ["top_left", "center", "bottom_left"] }, 3)).toEqual([
      2, 5, 7,
    ]);
  });

  test("a random start avoids fixed cheese", () => {
    const fixedCheese = [...new Array(19).keys()];
    expect(starts({ ...FULL, cheese: undefined, fixedCheese, start: "random" }, 3)).toEqual([
      19, 19, 19,
    ]);
  });

  test("random starts reach every cell, and cheese fills only the others", () => {
    const seen = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const { players, cheese } = generate({ ...FULL, start: "random", cheese: 19 }, seed);
      seen.add(players[0].start);
      expect(new Set([...cheese, players[0].start]).size).toBe(20);
    }
    expect(seen.size).toBe(20);
  });
});

test("the maze's, the cheese's and the players' own seeds outrank the game's", () => {
  const options = { mazeSeed: 5, start: "random", playersSeed: 6 };
  const [a, b] = [generate(options, 1), generate(options, 2)];
  expect([a.maze, a.players]).toEqual([b.maze, b.players]);
  expect(a.cheese).not.toEqual(b.cheese);
  expect(generate({ ...options, cheeseSeed: 7 }, 1)).toEqual(
    generate({ ...options, cheeseSeed: 7 }, 2),
  );
});

test("a fixed maze may be a Maze, a dict, a matrix or a board", () => {
  const maze = new MazeFromDict({ 0: { 1: 1, 2: 4 }, 1: { 0: 1 }, 2: { 0: 4 } });
  for (const fixedMaze of [maze, maze.asDict(), maze.asMatrix(), maze.toJSON()]) {
    expect(generate({ fixedMaze, cheese: 1 })).toMatchObject(maze.toJSON());
  }
});

test("awkward names keep their seats and their scores", () => {
  const names = ["__proto__", "7", "constructor"];
  const board = generate({ ...FULL, start: "corners", players: names.map((name) => ({ name })) });
  const view = pyrat.start(board).view(0).copy();
  expect(view.getPlayers()).toEqual(names);
  expect(names.map((name) => [view.playerLocations[name], view.getScorePerTeam()[name]])).toEqual([
    [0, 0],
    [19, 0],
    [4, 0],
  ]);
});
