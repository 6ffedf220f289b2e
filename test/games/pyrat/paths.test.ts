import { expect, test } from "vitest";
import {
  BigHolesRandomMaze,
  DistanceTable,
  distancesFrom,
  MazeFromDict,
  pathToNearest,
  shortestPath,
} from "../../../src/api/pyrat.js";

/** 0 - 1 - 2 above 3 - 4 - 5, with mud of 5 between 1 and 2, and 6 - 7 cut off below. */
const maze = new MazeFromDict({
  0: { 1: 1 },
  1: { 0: 1, 2: 5, 4: 1 },
  2: { 1: 5, 5: 1 },
  3: { 4: 1 },
  4: { 1: 1, 3: 1, 5: 1 },
  5: { 2: 1, 4: 1 },
  6: { 7: 1 },
  7: { 6: 1 },
});

test("a path goes round mud when that is quicker", () => {
  expect(shortestPath(maze, 0, 2)).toEqual([0, 1, 4, 5, 2]);
  expect(shortestPath(maze, 4, 4)).toEqual([4]);
  expect(new DistanceTable(maze).actionTowards(1, 2)).toBe("south");
  expect(new DistanceTable(maze).actionTowards(2, 2)).toBe("nothing");
});

test("the nearest target is the lowest on a tie", () => {
  expect(pathToNearest(maze, 0, [2, 5, 3])).toEqual([0, 1, 4, 3]);
  expect(pathToNearest(maze, 0, new Set([7, 2])).at(-1)).toBe(2);
});

test("distances come nearest first", () => {
  expect([...distancesFrom(maze, 0)].join(" ")).toBe("0,0 1,1 4,2 3,3 5,3 2,4");
});

test.each([7, 8, 99])("cell %i, which is cut off or missing, has no path to it", (cell) => {
  const table = new DistanceTable(maze);
  expect(shortestPath(maze, 0, cell)).toEqual([]);
  expect([table.between(0, cell), table.between(cell, 0)]).toEqual([Infinity, Infinity]);
  expect(table.actionTowards(0, cell)).toBe("nothing");
});

test.each([1, 2, 3])("all the helpers agree with Floyd and Warshall on maze %i", (mazeSeed) => {
  const maze = new BigHolesRandomMaze({ size: { width: 7, height: 6 }, mazeSeed });
  const cells = maze.getVertices();
  const turns = maze.asMatrix().map((row, a) => row.map((w, b) => (a === b ? 0 : w || Infinity)));
  const pairs = cells.flatMap((a) => cells.map((b) => [a, b]));
  for (const via of cells) {
    for (const [a, b] of pairs) turns[a][b] = Math.min(turns[a][b], turns[a][via] + turns[via][b]);
  }
  const table = new DistanceTable(maze);
  const lengthOf = (path) =>
    path.slice(1).reduce((sum, cell, i) => sum + maze.getWeight(path[i], cell), 0);
  const expected = pairs.map(([a, b]) => turns[a][b]);
  expect(pairs.map(([a, b]) => table.between(a, b))).toEqual(expected);
  expect(pairs.map(([a, b]) => distancesFrom(maze, a).get(b))).toEqual(expected);
  expect(pairs.map(([a, b]) => lengthOf(shortestPath(maze, a, b)))).toEqual(expected);
});
