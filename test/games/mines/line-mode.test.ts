import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Flags } from "../../../src/catalogue/flags.js";
import { paddingThatFits } from "../../../src/games/mines/terminal/frame.js";
import { textView } from "../../../src/games/mines/terminal/text-view.js";
import { parseMoves } from "../../../src/games/mines/terminal/typed-moves.js";
import { folderWith, gridarena, occurrences, start } from "../../support/command.js";

const LAYOUT = "**....\n......\n......\n...*..\n......\n.....*\n";
const SAFE_CELLS = "61 16 12 22 45 55 46 56 65 64\n";
const ORIGINAL = { width: 6, height: 6 };

const run = (input, flags = "", layout = LAYOUT) =>
  gridarena(`play mines --board board.txt ${flags}`, {
    input,
    cwd: folderWith({ "board.txt": layout }),
  });
const lastFrame = (stdout) => stdout.slice(stdout.lastIndexOf("\n".repeat(6)) + 6);

describe("typed moves", () => {
  const typed = (line, size = ORIGINAL, key = "m") =>
    parseMoves(line, size, key, size === ORIGINAL)?.map(({ type, x, y }) => `${type} ${x} ${y}`);

  test.each([
    ["34", ["open 2 3"]],
    [" 3 4 ", ["open 2 3"]],
    ["34 36", ["open 2 3", "open 2 5"]],
    ["3436", ["open 2 3", "open 2 5"]],
    ["m 34 36", ["mark 2 3", "mark 2 5"]],
    ["m34", ["mark 2 3"]],
    ["c 34", ["chord 2 3"]],
    ["11".repeat(10), new Array(10).fill("open 0 0")],
  ])("%j is read", (line, moves) => {
    expect(typed(line)).toEqual(moves);
  });

  test.each([
    "",
    "3",
    "345",
    "00",
    "77",
    "34 77",
    "3,4",
    "11 5",
    "M 34",
    "Q",
    "m",
    "11".repeat(11),
  ])("%j is invalid, as in the original", (line) => {
    expect(typed(line)).toBeUndefined();
  });

  test("other boards take commas, and those past 9x9 nothing else", () => {
    const [beginner, expert] = [
      { width: 9, height: 9 },
      { width: 30, height: 16 },
    ];
    expect([typed("3,4", beginner), typed("34", beginner)]).toEqual([["open 2 3"], ["open 2 3"]]);
    expect(typed("M 11,5  30 , 16", expert)).toEqual(["mark 10 4", "mark 29 15"]);
    for (const line of ["11 12", "31,1", "0,1", "1,2,3", "1,"])
      expect(typed(line, expert)).toBeUndefined();
  });

  test("the mark key can be changed", () => {
    expect([typed("f 11", ORIGINAL, "f"), typed("m 11", ORIGINAL, "f")]).toEqual([
      ["mark 0 0"],
      undefined,
    ]);
  });
});

test("the first frame is the original's, to the character", () => {
  const rows = [1, 2, 3, 4, 5, 6].map((row) => `    ${row}   .   .   .   .   .   . \n\n`);
  expect(gridarena("play mines").stdout).toBe(
    `\n\n\n\n\n\n        1   2   3   4   5   6 \n\n${rows.join("")}> \n`,
  );
});

test("numbers are circled, or plain with --ascii", () => {
  expect(run("34\nm 64\n").stdout).toContain("    4   .   .   ①   .   .   ⚑ \n\n");
  expect(lastFrame(run("34\nf 64\n", "--ascii --padding 0,0 --mark-key f").stdout)).toContain(
    "\n  4 . . 1 . . F \n  5",
  );
});

test("a bad line is refused whole, with no new frame", () => {
  expect(run("34 77\n").stdout).toMatch(/\. \n\n> Invalid input\n> \n$/);
});

test("a move that changes nothing is explained", () => {
  const { stdout } = run("34\nm 11\n11\nm 34\nc 34\nc 66\n");
  expect(stdout).toContain(
    "> 11 is marked; take the mark off to open it.\n> 34 is already open.\n> 34 can be chorded only when",
  );
  expect(stdout).toContain("> 66 is not open");
  expect(occurrences(stdout, "1   2   3")).toBe(3);
});

test("under the original's rule, the win waits for the last mark", () => {
  expect(run(`${SAFE_CELLS}m 11 21 44\n`, "--win marks").stdout).not.toContain("cleared");
  expect(run(`${SAFE_CELLS}m 11 21 44 66\n`, "--win marks").stdout).toMatch(
    /⚑ \n\n\n All mines cleared! \(0:\d\d\)\n$/,
  );
});

test("a loss shows every tile, the fatal mine and a wrong mark, and drops the rest of the line", () => {
  const { stdout, status } = run("m 12 11\n44 66\n");
  expect(lastFrame(stdout).split("\n\n")).toEqual([
    "        1   2   3   4   5   6 ",
    "    1   ⚑   ✇   ①             ",
    "    2   ✗   ②   ①             ",
    "    3           ①   ①   ①     ",
    "    4           ①  >✇   ①     ",
    "    5           ①   ①   ②   ① ",
    "    6                   ①   ✇ ",
    "\n KABOOM. END.\n",
  ]);
  expect(status).toBe(0);
});

test("a wide board is played with commas, and counts its mines down past zero", () => {
  const { stdout } = run("m 11,1 1,1\nm 1,1\n1,1\n", "", "..........*\n");
  expect(stdout.match(/Mines left: .*/g)).toEqual([
    "Mines left: 1",
    "Mines left: -1",
    "Mines left: 0",
  ]);
  expect(stdout).toContain("All mines cleared!");
});

test("the clock starts at the first opening, and runs while nothing is typed", async () => {
  const game = start(
    "play mines --board board.txt --json",
    folderWith({ "board.txt": "*.\n..\n" }),
  );
  await game.shows("> ");
  await sleep(1500);
  const openedAt = Date.now();
  game.child.stdin.write("22\n");
  await game.shows("①");
  await sleep(2050);
  game.child.stdin.write("12 21\n");
  const { stdout, stderr } = await game.ended;
  const { seconds } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThanOrEqual(2);
  expect(seconds).toBeLessThanOrEqual((Date.now() - openedAt) / 1000);
  expect(stderr).toContain(`All mines cleared! (0:0${seconds})`);
});

test("minutes are neither padded nor rolled into hours", () => {
  const view = textView(ORIGINAL, new Flags(new Map(), undefined), {
    columns: 80,
    rows: 24,
    unicode: true,
  });
  expect([7.9, 3665].map((seconds) => view.ending({ won: true }, seconds))).toEqual([
    "\n All mines cleared! (0:07)\n",
    "\n All mines cleared! (61:05)\n",
  ]);
});

test("padding gives way only where the board would not fit the terminal", () => {
  const screen = { columns: 80, rows: 24 };
  expect(paddingThatFits({ width: 9, height: 9 }, screen)).toEqual({ across: 2, down: 1 });
  expect(paddingThatFits({ width: 16, height: 16 }, screen)).toEqual({ across: 2, down: 0 });
  expect(paddingThatFits({ width: 30, height: 16 }, screen)).toEqual({ across: 0, down: 0 });
});

test("in narrow cells, column numbers are written downwards", () => {
  const lines = lastFrame(run("", "--padding 0,0", "..........*\n").stdout).split("\n");
  expect(lines.slice(0, 3)).toEqual([
    "                      1 1 ",
    "    1 2 3 4 5 6 7 8 9 0 1 ",
    "  1 . . . . . . . . . . . ",
  ]);
});
