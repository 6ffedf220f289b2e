import { describe, expect, test } from "vitest";
import { Graph, MazeFromDict, MazeFromMatrix } from "../../../src/api/pyrat.js";
import { parseMazeFile } from "../../../src/games/pyrat/formats/files.js";

/** 3x2, with a hole at 2 and mud between 4 and 5. */
const DICT = { 0: { 1: 1, 3: 1 }, 1: { 0: 1 }, 3: { 0: 1, 4: 1 }, 4: { 3: 1, 5: 7 }, 5: { 4: 7 } };
const PRINTED = "{4: {5: 7, 3: 1}, 0: {1: 1, 3: 1}, 1: {0: 1}, 3: {0: 1, 4: 1}, 5: {4: 7}}";

describe("Graph", () => {
  function triangle() {
    const graph = new Graph();
    for (const vertex of "abc") graph.addVertex(vertex);
    graph.addEdge("a", "c", 100, true);
    graph.addEdge("a", "b", 1, true);
    graph.addEdge("c", "b");
    return graph;
  }

  test("its matrix shows one-way edges", () => {
    const graph = triangle();
    expect(graph.asMatrix()).toEqual([
      [0, 1, 100],
      [1, 0, 0],
      [100, 1, 0],
    ]);
  });

  test("a missing vertex or edge is named", () => {
    expect(() => triangle().getWeight("b", "c")).toThrow('no edge from "b" to "c"');
    expect(() => triangle().getNeighbors("z")).toThrow('"z" is not a vertex');
    expect(() => triangle().addEdge("a", "z")).toThrow('"z" is not a vertex');
  });

  test.each([undefined, 1, 2, 3])(
    "the minimum spanning tree takes weights into account, with seed %s",
    (seed) => {
      expect(triangle().minimumSpanningTree(seed).asDict()).toEqual({
        a: { b: 1 },
        b: { a: 1 },
        c: { b: 1 },
      });
    },
  );

  test("what it returns are copies", () => {
    const graph = triangle();
    graph.asDict().a.c = 0;
    graph.getNeighbors("a").pop();
    expect(graph.asDict()).toEqual(triangle().asDict());
  });
});

describe("Maze", () => {
  test("its cells lie within its size", () => {
    expect(() => new MazeFromDict(DICT).addVertex(6)).toThrow("not a cell");
  });

  test("its matrix is indexed by cell, and reads back", () => {
    expect(new MazeFromMatrix(new MazeFromDict(DICT).asMatrix()).asDict()).toEqual(DICT);
  });
});

describe("files", () => {
  const matrix = JSON.stringify(new MazeFromDict(DICT).asMatrix());

  test.each([
    ["JSON", JSON.stringify(DICT, null, 2)],
    ["print", PRINTED],
    ["pprint", PRINTED.replaceAll("}, ", "},\n ")],
    ["a comment and a title", `Week 3 maze\n# drawn by hand\n${PRINTED}`],
    ["a matrix", matrix],
    ["NumPy's print", matrix.replaceAll("],", "]\n ").replaceAll(",", " ")],
    ["a board", JSON.stringify({ width: 3, height: 2, maze: DICT })],
  ])("reads %s", (_, text) => {
    expect(parseMazeFile(text)).toEqual({ width: 3, height: 2, maze: DICT });
  });

  test("the maze builder's tuple brings its cheese", () => {
    expect(parseMazeFile(`(${PRINTED}, [5, 1])`).cheese).toEqual([5, 1]);
  });

  test("a board's cheese may go by PyRat's name, or be null", () => {
    expect(parseMazeFile(`{'maze': ${PRINTED}, 'fixed_cheese': [5]}`).cheese).toEqual([5]);
    expect(parseMazeFile(JSON.stringify({ maze: DICT, cheese: null })).cheese).toBeUndefined();
  });

  test("one row stays a row, and a column can be stated", () => {
    const maze = "{0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1}}";
    expect(parseMazeFile(maze)).toMatchObject({ width: 3, height: 1 });
    expect(parseMazeFile(`{'width': 1, 'height': 3, 'maze': ${maze}}`)).toMatchObject({
      width: 1,
      height: 3,
    });
  });

  test.each([
    ["{}", "at least two cells"],
    ["{0: {1: 1}, 1: {0: 2}}", "symmetric"],
    ["{0: {1: 1}}", "symmetric"],
    ["{0: {1: 0}, 1: {0: 0}}", "the weight from cell 0 to 1 must be a whole number from 1"],
    ["{0: {1: 1}, 1: {0: 1}, 2: {}}", "cell 2 has no neighbor"],
    [
      "{0: {3: 1}, 3: {0: 1, 2: 1}, 2: {3: 1}}",
      "cells 2 and 3 are joined, but are not side by side",
    ],
    ['{"0": {"01": 1}}', 'the key "01", which is not a cell number'],
    ['{"0": {"1": 1.5}}', "not 1.5"],
    ['{"0": {"1": 1e7}}', "not 10000000"],
    ['{"0": {"1": 1, 1: 1}}', "the key 1 appears twice"],
    ["{0: {0: 1}}", "not side by side"],
    ["{0: {1: 1},\n 0: {1: 1}}", "line 2, column 3: the key 0 appears twice"],
    ["{0: {1: 1}\n 1: {0: 1}}", 'line 2, column 2: expected "," or "}"'],
    ["{'__proto__': {1: 1}}", "not a cell number"],
    ["{0: {999999999: 1}}", "from 0 to 999999"],
    ["[[0, 1], [1]]", "must be square"],
    [`(${PRINTED}, [2])`, "cheese 2 is not on a cell"],
    ["__import__('os')", "line 1, column 1: expected a number"],
    ["[".repeat(100_000), "nest more than 32 deep"],
  ])("refuses file %#", (text, message) => {
    expect(() => parseMazeFile(text)).toThrow(message);
  });
});
