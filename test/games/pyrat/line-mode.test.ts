import { expect, test } from "vitest";
import { folderWith, gridarena, json, occurrences } from "../../support/command.js";

const MAZE = "({0: {1: 1, 3: 1}, 1: {0: 1}, 3: {0: 1, 4: 1}, 4: {3: 1, 5: 3}, 5: {4: 3}}, [5, 1])";
const options = (input) => ({ input, cwd: folderWith({ "maze.py": MAZE }) });

test("a frame shows walls, holes, mud, cheese, players and scores", () => {
  expect(
    gridarena("play pyrat --maze maze.py --bot greedy", options("")).stdout.split("\n"),
  ).toEqual([
    "",
    "┌───────┐░░░░",
    "│     ● │░░░░",
    "│   ╶───┴───┐",
    "│     AB3 ● │",
    "└───────────┘",
    "Turn 0, 2 cheese left",
    "A you: 0",
    "B greedy: 0",
    "Move (WASD): ",
    "",
  ]);
});

test("a human is not asked while in mud, and a bad line costs no turn", () => {
  const { stdout } = gridarena("play pyrat --maze maze.py", options("dx\nD\naawd\n"));
  expect(occurrences(stdout, "Move (WASD): ")).toBe(3);
  expect(stdout).toContain("Invalid input\n");
  expect(stdout).toMatch(/All the cheese was eaten in 9 turns.\n$/);
});

test("a human can beat a bot, and lose to it", () => {
  const command = "play pyrat --maze maze.py --bot greedy --start 4,0 --fixed-cheese";
  expect(gridarena(`${command} 5`, options("d\n")).stdout).toMatch(
    /A win for you after 3 turns: you 1, greedy 0.\n$/,
  );
  expect(json(`${command} 1`, options(".\n")).players.map(({ result }) => result)).toEqual([
    "loss",
    "win",
  ]);
});

test("watch shows every turn, mud included, to a shared end", () => {
  const { stdout } = gridarena(
    "watch pyrat --maze maze.py --bot greedy --bot greedy --ascii",
    options(""),
  );
  expect(occurrences(stdout, "Turn ")).toBe(10);
  expect(stdout).toContain("|     ab3 * |");
  expect(stdout).toContain("B greedy-2: 0.5, in mud for 2 more turns");
  expect(stdout).toMatch(/A draw after 9 turns: greedy 1, greedy-2 1.\n$/);
});

test("players of one team win together", () => {
  const { players } = json(
    "watch pyrat --bot greedy --bot random1 --bot random1 --teams red,red,blue --seed 1",
  );
  expect(players.map(({ result }) => result)).toEqual(["win", "win", "loss"]);
});

test("a generated board keeps a start for each side", () => {
  const board = gridarena("generate pyrat --size 5x5 --cell-percentage 100 --start corners").stdout;
  const cwd = folderWith({ "board.json": board });
  const { players } = json("generate pyrat --maze board.json", { cwd });
  expect(players.map(({ start }) => start)).toEqual([0, 24]);
});
