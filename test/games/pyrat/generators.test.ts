import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import {
  BigHolesRandomMaze,
  Graph,
  HolesOnSideRandomMaze,
  pyrat,
  UniformHolesRandomMaze,
} from "../../../src/api/pyrat.js";
import { RunningMean } from "../../../src/arena/measure/statistics.js";
import { HoleMap } from "../../../src/games/pyrat/generators/hole-map.js";

const KINDS = [BigHolesRandomMaze, UniformHolesRandomMaze, HolesOnSideRandomMaze];

/** The cells, with every two that lie side by side joined. */
function joined(width, cells) {
  const graph = new Graph();
  for (const cell of cells) graph.addVertex(cell);
  for (const cell of cells) {
    if (graph.hasVertex(cell + width)) graph.addEdge(cell, cell + width, 1, true);
    if (graph.hasVertex(cell + 1) && (cell + 1) % width > 0) graph.addEdge(cell, cell + 1, 1, true);
  }
  return graph;
}

function measure(maze) {
  const cells = maze.getVertices();
  const holes = [...new Array(maze.width * maze.height).keys()].filter(
    (cell) => !maze.iExists(cell),
  );
  return {
    cells: cells.length,
    pairs: joined(maze.width, cells).nbEdges(),
    open: maze.nbEdges(),
    mud: maze.getEdges().filter((edge) => maze.getWeight(...edge) > 1).length,
    deadEnds: cells.filter((cell) => maze.getNeighbors(cell).length === 1).length,
    holeGroups: holes.length - joined(maze.width, holes).minimumSpanningTree().nbEdges(),
    centerHole: maze.rcExists(6, 7) ? 0 : 1,
  };
}

describe("default mazes match those measured on PyRat 6.2.14", () => {
  // Mean and standard deviation, over so many of PyRat's mazes.
  test.each([
    [
      BigHolesRandomMaze,
      200,
      {
        pairs: [255.56, 4.74],
        open: [195.64, 1.89],
        mud: [38.76, 0.47],
        deadEnds: [19.82, 3.34],
        holeGroups: [6.75, 1.81],
        centerHole: [0.23, 0.42],
      },
    ],
    [
      UniformHolesRandomMaze,
      40,
      {
        pairs: [231.07, 3.55],
        open: [185.88, 1.47],
        mud: [36.9, 0.3],
        deadEnds: [25.65, 3.08],
        holeGroups: [25.07, 3.42],
        centerHole: [0.1, 0.3],
      },
    ],
    [
      HolesOnSideRandomMaze,
      40,
      {
        pairs: [276.77, 2.42],
        open: [204.1, 1.03],
        mud: [40.4, 0.5],
        deadEnds: [18.98, 3.13],
        holeGroups: [6.28, 1.65],
        centerHole: [0, 0],
      },
    ],
  ])("%o", (Kind, count, figures) => {
    const samples = Array.from({ length: 1000 }, (_, mazeSeed) => measure(new Kind({ mazeSeed })));
    for (const [name, [mean, sd]] of Object.entries({ ...figures, cells: [156, 0] })) {
      const ours = new RunningMean();
      for (const sample of samples) ours.add(sample[name]);
      const standardError = Math.sqrt(sd ** 2 / count + ours.sd ** 2 / ours.count);
      expect(Math.abs(ours.mean - mean), name).toBeLessThanOrEqual(3 * standardError);
    }
  });
});

test("any maze is connected, and has exactly the cells, walls and mud asked for", () => {
  const side = fc.integer({ min: 1, max: 14 });
  const percentage = fc.oneof(fc.constantFrom(0, 100), fc.integer({ min: 0, max: 100 }));
  const recipes = fc.record({
    size: fc.record({ width: side, height: side }),
    cellPercentage: percentage,
    wallPercentage: percentage,
    mudPercentage: percentage,
    mazeSeed: fc.nat(),
  });
  fc.assert(
    fc.property(fc.constantFrom(...KINDS), recipes, (Kind, recipe) => {
      const wanted = Math.floor(
        (recipe.size.width * recipe.size.height * recipe.cellPercentage) / 100,
      );
      fc.pre(wanted >= 2);
      const maze = new Kind(recipe);
      const { cells, pairs, open, mud } = measure(maze);
      expect([maze.isConnected(), cells]).toEqual([true, wanted]);
      expect(pairs - open).toBe(Math.floor(((pairs - cells + 1) * recipe.wallPercentage) / 100));
      expect(mud).toBe(Math.floor((open * recipe.mudPercentage) / 100));
    }),
    { numRuns: 300 },
  );
});

test("mud takes every weight in its range, and no other", () => {
  const maze = new BigHolesRandomMaze({ mudPercentage: 100 });
  expect(new Set(maze.getEdges().map((edge) => maze.getWeight(...edge)))).toEqual(
    new Set([4, 5, 6, 7, 8, 9]),
  );
});

test("the quick test for a split agrees with searching the maze", () => {
  const side = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.nat(), { minLength: 60, maxLength: 60 }),
      (width, height, picks) => {
        const holes = new HoleMap({ width, height });
        let cells = [...new Array(width * height).keys()];
        for (const pick of picks) {
          if (cells.length < 2) break;
          const cell = cells[pick % cells.length];
          const rest = cells.filter((other) => other !== cell);
          const splits = !joined(width, rest).isConnected();
          expect(holes.wouldSplitMaze(cell)).toBe(splits);
          if (splits) continue;
          holes.dig(cell);
          cells = rest;
        }
      },
    ),
  );
});

// Published figures name their seeds, so a faster generator must still draw the same boards.
test.each([
  ["big_holes", "a769ccaf7e46a4c8"],
  ["uniform_holes", "dd09f6b464f8a7bb"],
  ["holes_on_side", "974a3587cc521a2f"],
])("seeds give the %s boards that they always gave", (algorithm, fingerprint) => {
  const boards = Array.from({ length: 50 }, (_, seed) =>
    pyrat.generate({ algorithm, start: seed % 2 ? "random" : "center" }, createRandom(seed)),
  );
  const hash = createHash("sha256").update(JSON.stringify(boards));
  expect(hash.digest("hex").slice(0, 16)).toBe(fingerprint);
});
