import { expect, test } from "vitest";
import { percent } from "../../../src/core/values/text.js";
import { folderWith, gridarena, json } from "../../support/command.js";

const HUGE = `s${" ".repeat(1500)}f\n`;

test("analyze gives each level's odds, and puts those of --minotaur first", () => {
  const cwd = folderWith({ "maze.txt": "s       f\n** *** **\n** ******\n" });
  const facts = json("analyze minotaur maze.txt", { cwd });
  expect(facts).toMatchObject({ rows: 3, cols: 9, floorCells: 12, level: "tracker" });
  const { tracker, hunter } = facts.levels;
  expect(tracker.escapeProbability).not.toBe(hunter.escapeProbability);
  expect(facts.escapeProbability).toBe(tracker.escapeProbability);
  expect(json("analyze minotaur maze.txt --minotaur hunter", { cwd })).toMatchObject({
    escapeProbability: hunter.escapeProbability,
    blindEscapeProbability: hunter.blindEscapeProbability,
  });
  expect(gridarena("analyze minotaur maze.txt", { cwd }).stdout).toMatch(
    new RegExp(`> tracker +${percent(tracker.escapeProbability)}`),
  );
});

test("past the solver's limit, analyze and a hint say so", () => {
  const cwd = folderWith({ "huge.txt": HUGE });
  expect(json("analyze minotaur huge.txt", { cwd })).toMatchObject({
    shortestPath: 1501,
    escapeProbability: null,
    levels: null,
  });
  expect(gridarena("analyze minotaur huge.txt", { cwd }).stdout).toContain("bounded search");
  expect(gridarena("play minotaur --maze huge.txt", { cwd, input: "h\n" }).stdout).toContain(
    "too large for exact odds",
  );
});

test("h shows each move's odds, and spends no turn", () => {
  const cwd = folderWith({ "maze.txt": "****\nfs *\n****\n" });
  const { stdout, stderr } = gridarena("play minotaur --maze maze.txt --json", {
    cwd,
    input: "H\na\n",
  });
  expect(stderr).toContain("w (up) 0%, a (left) 100%, s (down) 0%, d (right) 0%\nBest move: a");
  expect(JSON.parse(stdout).turns).toBe(1);
});

test("a board from generate --json is a maze file that keeps its level", () => {
  const board = json("generate minotaur --size 9x7 --minotaur hunter --difficulty easy --seed 1");
  const cwd = folderWith({ "board.json": `\ufeff${JSON.stringify(board)}` });
  expect(json("analyze minotaur board.json", { cwd })).toMatchObject({ cols: 9, level: "hunter" });
  expect(json("generate minotaur --maze board.json", { cwd })).toMatchObject({
    grid: board.grid,
    level: "hunter",
  });
});

test.each([
  [1, "100%"],
  [0.99999, ">99.9%"],
  [11 / 14, "78.6%"],
  [0.00001, "<0.1%"],
  [0, "0%"],
])("odds of %d read as %s", (odds, text) => {
  expect(percent(odds)).toBe(text);
});
