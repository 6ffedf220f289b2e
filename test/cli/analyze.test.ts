/** Replays at the command line. The fixtures were saved by earlier releases. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromDrawing } from "../../src/api/pyrat.js";
import { Flags } from "../../src/catalogue/flags.js";
import { replayIn } from "../../src/catalogue/replay-file.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { formatReplay } from "../../src/core/replay.js";
import { findEntry } from "../../src/games/index.js";
import { analyzeReplay } from "../../src/terminal/reports/review.js";
import { folderWith, gridarena, json, ROOT } from "../support/command.js";
import { scripted } from "../support/review.js";

const FOLDER = join(ROOT, "test/fixtures/replays");
const SCREEN = { columns: 80, rows: 24, unicode: true, color: false };
const CORRIDOR = {
  width: 3,
  height: 1,
  maze: { 0: { 1: 1 }, 1: { 0: 1, 2: 1 }, 2: { 1: 1 } },
  cheese: [2],
  players: [{ name: "bot", team: "bot", start: 0 }],
};
const fileOf = (name) => ({ name, bytes: readFileSync(join(FOLDER, name)) });

test.each(readdirSync(FOLDER))("%s can be reviewed, and lends its board", (name) => {
  const file = fileOf(name);
  const saved = JSON.parse(file.bytes.toString());
  const entry = findEntry(saved.game);
  const { data, text } = analyzeReplay(entry, replayIn(file, entry), SCREEN, String);
  for (const { turn, seat, action } of data.mistakes)
    expect(saved.moves[turn - 1][seat]).toEqual(action);
  expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);

  const flag = saved.game === "mines" ? "board" : "maze";
  const options = entry.readOptions(new Flags(new Map([[flag, name]]), (_, read) => read(file)));
  const players = saved.players.map((player) => ({ name: player }));
  const board = JSON.parse(
    JSON.stringify(entry.game.generate({ ...options, players }, createRandom(1))),
  );
  for (const part of ["grid", "level", "mines", "first", "maze", "cheese"]) {
    expect(board[part]).toEqual(saved.board[part]);
  }
});

test("analyze lists a replay's mistakes worst first, in the fields that are promised", () => {
  const { mistakes } = json(["analyze", "pyrat", join(FOLDER, "pyrat-solo.json")]);
  expect(Object.keys(mistakes[0])).toEqual(["turn", "seat", "action", "better", "cost", "reason"]);
  const costs = mistakes.map(({ cost }) => cost);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

test("the command that analyze ends on prints the mistake's board, ready for a unit test", () => {
  const cwd = folderWith();
  const { replay, mistakes } = scripted("pyrat", CORRIDOR, ["east", "west", "east", "east"]);
  const logs = [1, 2, 3].map((turn) => ({ turn, seat: 0, text: `line ${turn}` }));
  const drawings = [{ turn: 2, seat: 0, cells: [1, 2], color: "red", text: "go", path: true }];
  writeFileSync(join(cwd, "game.json"), formatReplay({ ...replay, logs, drawings }));
  const [, line] = /gridarena (.*)\n$/.exec(gridarena("analyze pyrat game.json", { cwd }).stdout);
  const { stdout } = gridarena(line, { cwd });
  expect(mistakes[0].turn).toBe(2);
  expect(stdout.match(/^\[.*/gm)).toEqual([
    "[bot, turn 2] line 2",
    '[bot, turn 2] drew a path in red: 1 2 "go"',
  ]);
  const { view } = fromDrawing(stdout.trim().split("\n").slice(0, 3).join("\n"));
  expect([view.playerLocations.A, view.cheese]).toEqual([1, [2]]);
});

test.each([
  ["analyze pyrat mines-chord.json", 'a replay of "mines", and not of pyrat'],
  ["sim minotaur --bot random --maze pyrat-solo.json", 'a replay of "pyrat", and not of minotaur'],
  ["replay mines-chord.json --stop-at 9999", "--stop-at must be a whole number from 1 to"],
  ["replay mines-chord.json --web --verify", "--verify cannot go with --web"],
  ["analyze mines mines-chord.json --mines 3", "--mines is not for a replay"],
])("%s is refused", (line, cause) => {
  expect(gridarena(line, { cwd: FOLDER })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
