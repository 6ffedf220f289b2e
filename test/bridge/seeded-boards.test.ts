/** A seed gives the board that it gives in PyRat 6.2.14, from Python, the command and the library. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BigHolesRandomMaze } from "../../src/api/pyrat.js";
import { folderWith, gridarena, ROOT } from "../support/command.js";
import { expectSameAsRecorded } from "../support/seeded-boards.js";

const [BOARDS, MOVES] = ["boards", "moves"].map((name) =>
  join(ROOT, `test/fixtures/pyrat-seeded-${name}.jsonl`),
);
const firstOf = (path) => JSON.parse(readFileSync(path, "utf8").split("\n")[0]);

const NEAREST = `export default class {
  preprocessing() {}
  turn(maze, state) {
    const paths = [[Object.values(state.playerLocations)[0]]];
    const seen = new Set(paths[0]);
    for (const path of paths) {
      if (state.cheese.includes(path.at(-1))) return maze.locationsToAction(path[0], path[1]);
      for (const cell of maze.getNeighbors(path.at(-1))) {
        if (!seen.has(cell)) paths.push([...path, cell]);
        seen.add(cell);
      }
    }
  }
}`;

test("Game gives PyRat's boards, in PyRat's order", () => {
  expectSameAsRecorded(BOARDS, 5, ["maze", "locations", "cheese"]);
});

test("a bot with no randomness moves as in PyRat: on 50 seeds, after random.seed, on a fixed maze", () => {
  expectSameAsRecorded(MOVES, 53, ["moves"]);
});

test("the library's maze lists its cells and neighbors in PyRat's order", () => {
  const maze = new BigHolesRandomMaze({ pyratSeed: 42 });
  const weights = (cell) => maze.getNeighbors(cell).map((end) => [end, maze.getWeight(cell, end)]);
  expect(maze.getVertices().map((cell) => [cell, weights(cell)])).toEqual(firstOf(BOARDS).maze);
});

test("the command's bots move as in PyRat, on the seed's board and on its file", () => {
  const python = readFileSync(join(ROOT, "test/bridge/seeded_boards.py"), "utf8");
  const cwd = folderWith({ "Nearest.py": python, "nearest.js": NEAREST });
  const seeded = "--pyrat-seed 0 --size 11x9 --cheese 4".split(" ");
  const movesOf = (bot, ...board) => {
    gridarena(["watch", "pyrat", "--bot", bot, ...board, "--save", "game.json"], { cwd });
    const { moves } = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
    return moves.map(([move]) => move?.[0] ?? "").join("");
  };
  const board = gridarena(["generate", "pyrat", ...seeded]).stdout;
  writeFileSync(join(cwd, "board.json"), board);
  const { moves } = firstOf(MOVES);
  expect(movesOf("Nearest.py", ...seeded)).toBe(moves);
  expect(movesOf("nearest.js", "--maze", "board.json")).toBe(moves);

  writeFileSync(
    join(cwd, "plain.json"),
    JSON.stringify({ ...JSON.parse(board), order: undefined }),
  );
  expect(movesOf("nearest.js", "--maze", "plain.json"), "the order matters here").not.toBe(moves);
});

test.each([
  ["--pyrat-seed abc", "--pyrat-seed must be a whole number"],
  ["--pyrat-seed 9223372036854775807", "from 0 to 9223372036854775806"],
  ["--pyrat-seed 1,2", "one seed, or three"],
  ["--pyrat-seed 1 --maze-seed 1", "--maze-seed cannot go with --pyrat-seed"],
  ["--pyrat-seed 1 --maze dict.json", "--maze cannot go with --pyrat-seed"],
  ["--maze edited.json", 'delete "order"'],
])("%s is refused", (flags, message) => {
  const maze = '{"0": {"1": 1}, "1": {"0": 1}}';
  const cwd = folderWith({
    "dict.json": maze,
    "edited.json": `{"maze": ${maze}, "order": [[0, 1]]}`,
  });
  const { status, stderr } = gridarena(["generate", "pyrat", ...flags.split(" ")], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
