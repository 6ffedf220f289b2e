import { expect, test } from "vitest";
import { decodeText } from "../../../src/catalogue/decode.js";
import { parseMaze } from "../../../src/games/minotaur/formats/files.js";
import { drawGrid } from "../../../src/games/minotaur/terminal/text-view.js";

const GRID = ["*****", "*s  *", "* * *", "*  f*", "*****"];
const TEXT = `${GRID.join("\n")}\n`;
const swap = (signs) => TEXT.replace(/./g, (char) => signs[char] ?? char);

test.each([
  ["the lab's signs", TEXT],
  ["capitals", TEXT.toUpperCase()],
  ["# with S and E", swap({ "*": "#", s: "S", f: "E" })],
  ["# with a and b", swap({ "*": "#", s: "a", f: "b" })],
  ["# with dots for floor", swap({ "*": "#", " ": "." })],
  ["% with P and a dot", swap({ "*": "%", s: "P", f: "." })],
  ["a spaced grid", drawGrid(GRID)],
  ["the game's own screen", `${drawGrid(GRID).replace("s  ", "H M")}\nChoose a Direction (WASD): `],
  ["an indented spaced grid", drawGrid(GRID).replace(/^/gm, " ")],
  ["a spaced grid with one row out of line", drawGrid(GRID).replace("\n", "\n ")],
  ["a board in JSON", JSON.stringify({ grid: GRID, level: "hunter" }, null, 2)],
  ["a board in JSON under a title", `Seed: 5\n${JSON.stringify({ grid: GRID })}`],
  ["an indented grid", TEXT.replace(/^/gm, "  ")],
  ["a grid whose first line lost its indent", TEXT.replaceAll("\n", "\n  ")],
  ["trailing blanks", TEXT.replaceAll("\n", " \t \n")],
  ["blank lines", `\n\n${TEXT.replaceAll("\n", "\n\n")}`],
  ["a title", `# Maze for week 3\n\n${TEXT}`],
])("reads %s", (_, text) => {
  expect(parseMaze(text)).toEqual(GRID);
});

test.each([
  ["CRLF and a byte-order mark", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["non-breaking spaces", Buffer.from(TEXT.replaceAll(" ", "\u00a0"))],
])("decodes %s", (_, bytes) => {
  expect(parseMaze(decodeText(bytes))).toEqual(GRID);
});

test("a short row is floor up to the widest", () => {
  expect(parseMaze(" s*\n\n*f")).toEqual([" s*", "   ", "*f "]);
  expect(parseMaze("*s**\n*\n**f*")).toEqual(["*s**", "*   ", "**f*"]);
  expect(parseMaze("s**\n\n**f")).toEqual(["s**", "   ", "**f"]);
  expect(parseMaze("s   f")).toEqual(["s   f"]);
});

test.each([
  ["", "no maze here"],
  ["*  f*", "has no start"],
  ["*s  *", "has no exit"],
  ["\n*s f*\n*  s*", "line 3, column 4: a second start, after the one at line 2, column 2"],
  ["*s ff*", "line 1, column 5: a second exit"],
  ["*s *f*", "line 1, column 5: no way to this exit from the start at line 1, column 2"],
  ["* * * * *\n* s * f *", "line 2, column 7: no way"],
  ["*sf* *", "line 1, column 2: no floor for the minotaur"],
  ["**x**\n*s f*", 'line 1, column 3: unexpected "x"'],
  ['{"grid": ["s f"', "not valid JSON"],
  ['{"width": 3}', "grid is missing"],
  ['{"grid": ["s f", "*"]}', "grid: line 2: rows must be of one length"],
  ["*s f#", 'line 1, column 5: unexpected "#"'],
  ["*s\tf*", 'line 1, column 3: unexpected "\\t"'],
  [`s f${"*".repeat(10_000)}`, "from 1 to 10000"],
])("refuses file %#", (text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});
