/** For speed, boards, mazes and views share and reuse things. None of that may show. */
import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom, playGame, simulate } from "../../../src/api/gridarena.js";
import { Maze, pyrat, Random2, Random3 } from "../../../src/api/pyrat.js";

const players = [{ name: "b" }, { name: "a" }];
const generate = (options = {}, seed = 1) =>
  pyrat.generate({ players, ...options }, createRandom(seed));
const plain = (value) => JSON.parse(JSON.stringify(value));
const attempt = (call) => {
  try {
    return call();
  } catch (error) {
    return error.message;
  }
};

describe("a generated board", () => {
  test("is copied and printed as plain data", () => {
    const board = plain(generate());
    expect(Object.keys(board.maze)).toHaveLength(156);
    expect({ ...generate() }).toStrictEqual(board);
    expect(structuredClone(generate())).toStrictEqual(board);
    expect(Object.freeze(generate()).maze).toStrictEqual(board.maze);
    expect(inspect(generate())).toBe(inspect(board));
  });

  test("is played as it has been edited", () => {
    const board = generate({ size: { width: 3, height: 1 }, cellPercentage: 100, cheese: 1 });
    board.maze[1][0] = board.maze[0][1] = 7;
    const state = pyrat.start(board);
    state.step(["west", "nothing"]);
    expect([state.view(0).muds.b, pyrat.setting(board).getWeight(1, 0)]).toEqual([
      { target: 0, count: 6 },
      7,
    ]);
  });
});

test("a maze that shares the engine's passages answers as one built from a dict does", () => {
  const cell = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: -1, max: 12 }) },
    { weight: 1, arbitrary: fc.constantFrom(1.5, "1", undefined, null, Number.NaN) },
  );
  const method = fc.constantFrom(
    ...["hasVertex", "getVertices", "nbVertices", "getNeighbors", "hasEdge", "getWeight"],
    ...["getEdges", "isConnected", "asDict", "toJSON", "locationsToAction", "edgeIsSymmetric"],
    ...["addVertex", "removeVertex", "addEdge", "removeEdge"],
  );
  const options = { size: { width: 4, height: 3 }, cheese: 1, mudPercentage: 50 };
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.tuple(method, cell, cell)), (seed, calls) => {
      const board = generate(options, seed);
      const [sharing, bystander] = [pyrat.setting(board), pyrat.setting(board)];
      const built = new Maze(plain(generate(options, seed)));
      const before = built.asDict();
      for (const [name, a, b] of calls) {
        expect(attempt(() => sharing[name](a, b))).toEqual(attempt(() => built[name](a, b)));
      }
      expect([bystander.asDict(), board.maze]).toEqual([before, before]);
    }),
    { numRuns: 300 },
  );
});

test("a bot that spoils its view sees a true one on its next turn", async () => {
  const seen = { careful: [], careless: [] };
  const watcher = (kind) => ({
    name: "watcher",
    create: () =>
      new (class extends Random3 {
        turn(maze, view) {
          seen[kind].push(JSON.stringify(view));
          const action = super.turn(maze, view);
          if (kind === "careful") return action;
          view.cheese.reverse().pop();
          maze.getNeighbors(view.playerLocations.watcher).pop();
          maze.toJSON().maze[view.playerLocations.watcher] = {};
          for (const name of view.players) {
            view.playerLocations[name] = view.scorePerPlayer[name] = -1;
            view.muds[name].count = 99;
          }
          return action;
        }
      })(),
  });
  for (const kind of ["careful", "careless"]) {
    await playGame({ game: pyrat, bots: [Random2, watcher(kind), Random3], seed: 1 });
  }
  expect(seen.careful.length).toBeGreaterThan(50);
  expect(seen.careless).toEqual(seen.careful);
});

describe("a fixed maze", () => {
  test("that is a board keeps its players' starts", () => {
    const fixedMaze = generate({ start: "corners" });
    expect(generate({ fixedMaze }, 2).players).toEqual(fixedMaze.players);
    expect(generate({ fixedMaze: plain(fixedMaze) }, 2).players).toEqual(fixedMaze.players);
  });

  test("is read again when it has changed between games", () => {
    const fixedMaze = { width: 2, height: 1, maze: { 0: { 1: 1 }, 1: { 0: 1 } }, cheese: [0] };
    expect(generate({ fixedMaze }).maze[0][1]).toBe(1);
    fixedMaze.maze[0][1] = 5;
    expect(() => generate({ fixedMaze })).toThrow("symmetric");
    fixedMaze.maze[1][0] = 5;
    expect(generate({ fixedMaze }).maze[0][1]).toBe(5);
  });
});

describe.each(["big_holes", "uniform_holes", "holes_on_side"])(
  "named cells with %s",
  (algorithm) => {
    test("are never holes, however few cells are asked for", () => {
      const cells = fc.uniqueArray(fc.nat(194), { minLength: 2, maxLength: 12 });
      const percentage = fc.integer({ min: 2, max: 100 });
      fc.assert(
        fc.property(
          cells,
          percentage,
          fc.nat(),
          ([start, ...fixedCheese], cellPercentage, seed) => {
            const board = generate({ algorithm, start, fixedCheese, cellPercentage }, seed);
            expect([board.players[0].start, board.cheese]).toEqual([start, fixedCheese]);
            expect(pyrat.setting(pyrat.checkBoard(plain(board))).isConnected()).toBe(true);
          },
        ),
      );
    });

    test("leave a maze as it is if it has them anyway", () => {
      const { maze, cheese } = generate({ algorithm });
      expect(generate({ algorithm, fixedCheese: cheese }).maze).toEqual(maze);
    });
  },
);

test("a start that moves off a hole avoids fixed cheese, so a batch never stops", async () => {
  const options = { fixedCheese: [82, 96, 98, 112], maxTurns: 1 };
  const report = await simulate({ game: pyrat, bots: [Random3], options, games: 200, seed: 1 });
  expect(report.games).toBe(200);
});

test("a cell off the grid, or on a hole of a maze with its own seed, is refused", () => {
  expect(() => generate({ start: 195 })).toThrow("run from 0 to 194");
  const { maze } = generate({ mazeSeed: 1 });
  const hole = [...new Array(195).keys()].find((cell) => !maze[cell]);
  expect(() => generate({ mazeSeed: 1, start: hole })).toThrow("it is a hole");
});
