import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solveMaze } from "../../src/api/minotaur.js";
import { parseMaze } from "../../src/games/minotaur/formats/files.js";
import { LEVELS } from "../../src/games/minotaur/rules/steps.js";

function solutions(name) {
  const path = join(process.env.GRIDARENA_REFERENCE ?? "", "minotaur/mazes", name);
  const grid = parseMaze(readFileSync(path, "utf8"));
  return LEVELS.map((level) => solveMaze({ grid, level }));
}

test("best play always escapes the course's maze", () => {
  expect(solutions("minomaze.txt").map((each) => each.escapeProbability)).toEqual([1, 1, 1]);
});

test("the odds of the earlier lab's maze are the known ones", () => {
  const all = solutions("course-lab4-maze.txt");
  expect(all.map((each) => each.escapeProbability)).toEqual([1, 1, expect.closeTo(11 / 14, 9)]);
  expect(all.map((each) => each.blindEscapeProbability.toFixed(2))).toEqual([
    "0.61",
    "0.54",
    "0.45",
  ]);
});
