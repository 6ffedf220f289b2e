import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatLayout,
  formatPosition,
  parseLayout,
  parsePosition,
} from "../../../src/api/mines.js";
import { folderWith, gridarena, json } from "../../support/command.js";
import { generate, smallPosition } from "./support.js";

const LAYOUT = { width: 3, height: 2, mines: [0, 5] };
const POSITION = "4x2x2\n11HF\nHHHH\n";

test.each([
  ["plain", "*..\n..*\n"],
  ["mbf", Uint8Array.of(3, 2, 0, 2, 0, 0, 2, 1)],
  ["link", "?b=32&m=gg\n"],
])("a layout is written and read as %s", (format, contents) => {
  expect(formatLayout(LAYOUT, format)).toEqual(contents);
  expect(parseLayout(contents)).toEqual(LAYOUT);
});

test("any layout survives each format, and any position its own", () => {
  const side = fc.integer({ min: 2, max: 40 });
  const check = (width, height, seed) => {
    const board = generate({ size: { width, height }, mines: seed % (width * height) }, seed);
    const layout = { width, height, mines: board.mines.toSorted((a, b) => a - b) };
    for (const format of ["plain", "mbf", "link"]) {
      expect(parseLayout(formatLayout(board, format))).toEqual(layout);
    }
    const position = smallPosition(seed);
    expect(parsePosition(formatPosition(position, position))).toEqual(position);
  };
  fc.assert(fc.property(side, side, fc.nat(), check), { seed: 1, numRuns: 60 });
});

test("a link names the standard sizes by number, and pads the sides of others", () => {
  const sizeOf = (width, height) =>
    formatLayout({ width, height, mines: [] }, "link").split("&")[0];
  expect([sizeOf(9, 9), sizeOf(30, 16), sizeOf(12, 5)]).toEqual(["?b=1", "?b=3", "?b=1205"]);
});

test.each([
  "My board\n\n*..\n..*\n",
  "3x2x2\n*..\n..*\n",
  "*..\r\n\r\n..*\r\n",
  "https://example.org/#/play?x=1&m=GG&b=32",
  '{"width": 3, "height": 2, "mines": [0, 5]}',
])("%j is the same layout", (text) => {
  expect(parseLayout(text)).toEqual(LAYOUT);
});

test("a start travels with a plain layout, and with a link", () => {
  const layout = { ...LAYOUT, start: { x: 2, y: 0 } };
  expect(formatLayout(layout)).toBe("*..\n..*\nStart: 3,1\n");
  expect(parseLayout(formatLayout(layout, "link"))).toEqual(layout);
  expect(parseLayout("start: 3, 1\n*..\n..*\n")).toEqual(layout);
});

test.each([
  ["*..\n..*\n\n...\n.*.\n", "line 4: a second layout"],
  ["*..\n..*\nStart: 1,1\n", "the start, 1,1, must be a safe cell"],
  ["*..\n..*\nStart: here\n", "line 3: a start is a column and a row"],
  [Uint8Array.of(3, 2, 0, 1, 3, 0), "byte 4: the mine at 4,1 is off the 3x2 board"],
  [Uint8Array.of(3, 2, 0, 2, 1, 0, 1, 0), "the mine at 2,1 is listed twice"],
  ["?b=32&m=g", "1 character, but 3x2 needs 2"],
  ["?b=32&m=g1", "past the last cell"],
  ["?b=32&m=gz", 'has "z"'],
  ["?b=4&m=gg", "b must be 1, 2, 3"],
  ["?b=32", "has no m="],
  ["?b=32&m=gg\n?b=32&m=gg", "keep one link a file"],
  ["11..\n....\n", "a position starts with its size and mines"],
  [POSITION, "this is a position"],
])("%j is refused as a layout", (contents, message) => {
  expect(() => parseLayout(contents)).toThrow(message);
});

test("a file named .mbf is refused for its length", () => {
  expect(() => parseLayout(Uint8Array.of(3, 2, 0, 2, 0, 0), "a.MBF")).toThrow(
    "8 bytes for 2 mines",
  );
});

describe("positions", () => {
  test.each([
    "\ufeff4x2x2\r\n11HF\r\nHHHH\r\n",
    "From Tuesday\n\n4X2X2 \n11.o\n\nh h h h\nWhat now?\n",
  ])("%j is the same position", (text) => {
    expect(parsePosition(text)).toEqual(parsePosition(POSITION));
  });

  test.each([
    ["4x2x2\n11HF\n", "line 1: the height is given as 2, but there is 1 row"],
    ["4x2x2\n11HF\nHHH\n", "line 3: this row has 3 cells"],
    ["4x2x2\n19HF\nHHHH\n", 'line 2, column 2: unexpected "9"'],
    ["4x2x9\n11HF\nHHHH\n", "line 1: the mine count must be a whole number from 0 to 8"],
    ["11HF\nHHHH\n", "starts with its size"],
  ])("%j is refused", (text, message) => {
    expect(() => parsePosition(text)).toThrow(message);
  });
});

describe("the commands", () => {
  test("analyze gives a position's odds, all its safe tiles, a heat map and a hint", () => {
    const cwd = folderWith({ "a.mine": POSITION });
    expect(json("analyze mines a.mine", { cwd })).toMatchObject({
      width: 4,
      height: 2,
      mines: 2,
      exact: true,
      probabilities: [
        [null, null, 0, 0.5],
        [0.5, 0.5, 0, 0.5],
      ],
      safe: [
        { x: 2, y: 0 },
        { x: 2, y: 1 },
      ],
      hint: { reason: "pair" },
    });
    expect(gridarena("analyze mines a.mine --trust-flags", { cwd }).stdout).toContain(
      "     1   2   3   4\n1    1   1  ok   *\n2  50% 50%  ok  ok\n",
    );
  });

  test("what generate prints as JSON is the same board to --board, and a layout to analyze", () => {
    const board = json("generate mines --seed 1");
    const cwd = folderWith({ "a.json": JSON.stringify(board) });
    expect(json("generate mines --board a.json", { cwd })).toEqual(board);
    expect(json("analyze mines a.json", { cwd })).toMatchObject({ mines: board.mines.length });
    expect(board.start).toBeUndefined();
  });

  test("JSON under a title and in a code fence is the same board", () => {
    const board = json("generate mines --seed 1");
    const cwd = folderWith({ "a.txt": `My board\n\`\`\`json\n${JSON.stringify(board)}\n\`\`\`\n` });
    expect(json("generate mines --board a.txt", { cwd })).toEqual(board);
  });

  test("--no-guess reaches the generator, and its start is printed", () => {
    expect(gridarena("generate mines --no-guess").stdout).toMatch(/^([*.]{6}\n){6}Start: \d,\d\n$/);
  });

  test("a no-guess board is not written without its start", () => {
    expect(gridarena("generate mines --no-guess --format mbf")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no room for the start"),
    });
  });

  test("h gives a hint, and a loss says that there was a safe move", () => {
    const cwd = folderWith({ "a.txt": "*...\n....\n" });
    const { stdout } = gridarena("play mines --board a.txt", { cwd, input: "21\nh\n11\n" });
    expect(stdout).toMatch(/> The mine count settles it.* 41 and 42 are safe\.\n/);
    expect(stdout).toMatch(/KABOOM\. END\.\n Time .* 2 clicks.*\n There was a safe move\./);
  });
});

test("a row typed in other letters is refused, and not taken for a title", () => {
  expect(() => parseLayout("xooo\n.*..\n....\n")).toThrow("line 1");
});
