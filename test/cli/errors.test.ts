import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playGame, verifyReplay } from "../../src/api/gridarena.js";
import { minotaur, ShortestBot } from "../../src/api/minotaur.js";
import { folderWith, gridarena } from "../support/command.js";

const MY_WORK = 'const header = { "format": "gridarena-replay" };';

const FILES = {
  "maze.txt": "*s f*\n",
  "board.txt": "*.\n..\n",
  "rat.txt": "{0: {1: 1}, 1: {0: 1}}",
  "binary.dat": new Uint8Array([1, 0, 2, 0]),
  "escape.txt": "*s\x1b[2Jf*",
  "bot.ts": MY_WORK,
};

test.each([
  ["fly", "unknown command 'fly'"],
  ["play", "missing required argument 'game'"],
  ["play chess --size 8x8", 'one of minotaur, mines, pyrat, not "chess"'],
  ["play mines --cheese 3", "unknown option '--cheese'"],
  ["play mines --bot simple", "use watch"],
  ["play mines --size 5", "--size takes a width and height"],
  ["play mines --size 0x5", "width must be a whole number from 1"],
  ["play mines --size 9999x9999", "past the limit of 4000000 cells"],
  ["play mines --size 5x5 --mines 17 --first opening", "holds at most 16"],
  ["play mines --mines 8-4", "--mines range must be a whole number from 8"],
  ["play mines --preset huge", "--preset must be one of small, beginner"],
  ["play mines --mark-key 3", "--mark-key takes one letter"],
  ["play mines --padding 99", "--padding must be a whole number from 0 to 10"],
  ["play mines --board board.txt --first safe", "--first cannot go with --board"],
  ["play mines --board board.txt --mines 2", "the layout has 1 mine, but"],
  ["play mines --board maze.txt", "maze.txt: line 1, column 2"],
  ["play minotaur --maze missing.txt", "missing.txt: no such file"],
  ["play minotaur --maze .", "this is a folder"],
  ["play minotaur --maze binary.dat", "not a text file"],
  ["play minotaur --maze escape.txt", 'column 3: unexpected "\\u001b"'],
  ["play minotaur --maze maze.txt --size 9x9", "--size cannot go with --maze"],
  ["play minotaur --size 4x9", "from 5 to"],
  ["play minotaur --minotaur sleepy", "wanderer, tracker, hunter"],
  ["play minotaur --max-turns 0", "--max-turns must be"],
  ["play minotaur --save nowhere/game.json", "nowhere/game.json: no such file or folder"],
  ["play minotaur --save .", "is not a replay"],
  ["play pyrat --cheese 156", "room for 155"],
  ["play pyrat --cheese 0", "--cheese must be a whole number from 1"],
  ["play pyrat --size 1x2", "a maze needs 2 cells"],
  ["play pyrat --mud-range 1-3", "--mud-range must be a whole number from 2"],
  ["play pyrat --wall-percentage 101", "--wall-percentage must be from 0 to 100"],
  ["play pyrat --start same", "needs an earlier player"],
  ["play pyrat --start 999", "999 is not on a cell"],
  ["play pyrat --start center,random", "2 places for 1 player"],
  ["play pyrat --maze rat.txt --mud-percentage 5", "--mud-percentage cannot go with --maze"],
  ["play pyrat --maze rat.txt --fixed-cheese 1", "where a player starts"],
  ["play pyrat --fixed-cheese 1 --cheese 1", "--cheese cannot go with --fixed-cheese"],
  ["play pyrat --bot greedy --teams A", "one team a player"],
  ["watch pyrat", "name a bot with --bot: random1"],
  ["watch pyrat --bot constructor", "no such file or folder; name one of random1"],
  ["watch mines --bot simple --bot random", "has one seat"],
  ["sim mines --bot simple --games 1.5", "--games must be a whole number"],
  ["sim mines --bot simple --games lots", "--games takes a number"],
  ["replay maze.txt", "maze.txt: not valid JSON"],
  ["analyze minotaur maze.txt --minotaur sleepy", "error: --minotaur must be one of"],
  ["analyze mines board.txt --mines lots", "error: --mines takes a whole number"],
  ["analyze pyrat board.txt", "board.txt: line 1, column 1"],
])("%s is refused", (line, message) => {
  const { status, stdout, stderr } = gridarena(line, { cwd: folderWith(FILES) });
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^error: [ -~]+\n(.+\n)?$/);
  expect([status, stdout]).toEqual([2, ""]);
});

test("--save replaces a replay, but no other file", () => {
  const cwd = folderWith(FILES);
  const save = (path) => gridarena(`watch mines --bot simple --save ${path}`, { cwd }).status;
  expect([save("game.json"), save("game.json"), save("bot.ts")]).toEqual([0, 0, 2]);
  expect(readFileSync(join(cwd, "bot.ts"), "utf8")).toBe(MY_WORK);
});

test("a file past the size limit is refused", () => {
  const cwd = folderWith({ "huge.txt": new Uint8Array(64 * 2 ** 20 + 1) });
  expect(gridarena("analyze mines huge.txt", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("limit of 64 MB"),
  });
});

describe("a replay that was tampered with", async () => {
  const options = { minotaur: "wanderer", maxTurns: 10 };
  const { replay } = await playGame({ game: minotaur, bots: [ShortestBot], options, seed: 1 });

  test.each([
    [{ format: "other" }, "not a gridarena replay"],
    [{ version: 2 }, "version 2 is newer than this gridarena reads"],
    [{ rulesVersion: 2 }, "version 2 of the minotaur rules"],
    [{ game: "chess" }, 'not "chess"'],
    [{ moves: undefined }, "moves is missing"],
    [{ moves: [["north"]] }, "turn 1: an action must be one of"],
    [{ moves: [...replay.moves, ["up"]] }, "the game is already over"],
    [
      { outcome: [{ result: "win", score: 1 }] },
      "the moves give a loss (score 0), but the replay says a win",
    ],
    [{ chance: [] }, "more chance events"],
    [{ chance: [9] }, "out of range"],
    [{ chance: [...replay.chance, 0] }, "no turn uses"],
    [{ players: ["\x1b[2J"] }, "all printable"],
    [{ rulesVersion: 0 }, "never had a version 0"],
    [{ misses: [{ turn: 1, seat: 0, cause: "late" }] }, "did not stand still"],
    [{ players: ["a", "b"] }, "do not match the board's seats"],
    [{ forfeits: [{ turn: 1, seat: 5, reason: "" }] }, "a seat or turn that the game lacks"],
    [
      { board: { ...replay.board, minotaurStart: { row: 0, col: 0 } } },
      "board: minotaurStart is not a floor cell",
    ],
  ])("is refused: %#", (change, message) => {
    expect(() => verifyReplay(JSON.stringify({ ...replay, ...change }))).toThrow(message);
  });

  test("cannot steer the terminal through a forfeit's reason", () => {
    const forfeited = {
      ...replay,
      forfeits: [{ turn: replay.moves.length + 1, seat: 0, reason: "\x1b[2J" }],
    };
    const { stdout } = gridarena("replay game.json", {
      cwd: folderWith({ "game.json": JSON.stringify(forfeited) }),
    });
    expect(stdout).toContain("ShortestBot forfeits on turn");
    expect(stdout).not.toContain("\x1b");
  });
});
