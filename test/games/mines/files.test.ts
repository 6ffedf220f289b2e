import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/api/gridarena.js";
import {
  formatLayout,
  formatPosition,
  mines,
  parseLayout,
  parsePosition,
} from "../../../src/api/mines.js";
import { readMinesFile } from "../../../src/games/mines/formats/files.js";
import { around, generate } from "./support.js";

const forAnySeed = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 40 });
const read = (text, count) =>
  readMinesFile({ name: "", bytes: Buffer.from(text) }, count && { min: count, max: count });

function randomBoard(seed, options = {}) {
  const random = createRandom(seed);
  const size = { width: 4 + random.int(14), height: 4 + random.int(14) };
  return generate(
    { size, mines: 2 + random.int((size.width * size.height) >> 2), ...options },
    seed,
  );
}

const picture = ({ width, height }, signAt, separator = "") =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => signAt(y * width + x)).join(separator),
  ).join("\n");

const plain = (separator) => (layout) =>
  picture(layout, (cell) => (layout.mines.includes(cell) ? "*" : "."), separator);

const solved = (mine, zero, separator) => (layout) => {
  const number = (cell) => around(layout, cell).filter((c) => layout.mines.includes(c)).length;
  return picture(
    layout,
    (cell) => (layout.mines.includes(cell) ? mine : number(cell) || zero),
    separator,
  );
};

/** By the description in Tatham's source, with Node's own SHA-1. */
function tathamDigits({ width, height, mines }, masked) {
  const bits = width * height;
  const bytes = Buffer.alloc(Math.ceil(bits / 8));
  for (const cell of mines) bytes[cell >> 3] |= 0x80 >> (cell % 8);
  const [front, back] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  for (const [target, key] of masked
    ? [
        [front, back],
        [back, front],
      ]
    : []) {
    const hash = (block) => createHash("sha1").update(key).update(String(block)).digest();
    for (const at of target.keys()) target[at] ^= hash(Math.floor(at / 20))[at % 20];
    if (bits % 8) bytes[bytes.length - 1] &= 0xff00 >> (bits % 8);
  }
  return bytes.toString("hex").slice(0, Math.ceil(bits / 4));
}

const LAYOUTS = {
  "plain rows": formatLayout,
  "a link": (layout) => formatLayout(layout, "link"),
  JSON: JSON.stringify,
  "tiles parted by commas": plain(","),
  "X for a mine": (l) => plain()(l).replaceAll("*", "X"),
  "dashes for safe cells": (l) => plain(" ")(l).replaceAll(".", "-"),
  "a list of strings": (l) => JSON.stringify(plain()(l).split("\n"), null, 2),
  "a solved matrix with -1": (l) => `[[${solved("-1", "0", ", ")(l).replaceAll("\n", "],\n [")}]]`,
  "a solved board with bombs": solved("💣", "0"),
  "the exercise's form": (l) => `${l.height} ${l.width}\n${plain()(l)}\n0 0`,
  "columns, rows and mines above": (l) =>
    `${l.width} ${l.height} ${l.mines.length}\n${plain(" ")(l)}`,
  "a solved board": solved("*", "0"),
  "a solved board under its size": (l) => `${l.height} ${l.width}\n${solved("*", "0", " ")(l)}`,
  "a solved board with dots": solved("*", ".", " "),
  "a solved board with M": solved("M", "0", "\t"),
  "a solved matrix with 9": (l) => `[[${solved("9", "0", ", ")(l).replaceAll("\n", "], [")}]]`,
  "Tatham's masked ID": (l) => `${l.width}x${l.height}n${l.mines.length}:m${tathamDigits(l, true)}`,
  "Tatham's plain ID": (l) => `${l.width}x${l.height}:u${tathamDigits(l, false)}`,
};

test.each(Object.keys(LAYOUTS))("a layout is read back from %s", (name) => {
  forAnySeed((seed) => {
    const { width, height, mines } = randomBoard(seed);
    const layout = { width, height, mines: mines.toSorted((a, b) => a - b) };
    expect(parseLayout(LAYOUTS[name](layout))).toEqual(layout);
    expect(parseLayout(`Field #1:\n\n${LAYOUTS[name](layout)}\n`)).toEqual(layout);
  });
});

test("a board in JSON is the sender's game: its secret count, its first move and its start", () => {
  forAnySeed((seed) => {
    const options = [{ first: "safe" }, { first: "opening" }, { noGuess: true }][seed % 3];
    const board = generate(options, seed);
    expect(generate({ layout: parseLayout(JSON.stringify(board)) }, seed + 1)).toEqual(board);
  });
});

/** Hidden, blank, then the separator. */
const POSITIONS = [
  ["H", "0", ""],
  ["H", ".", ""],
  ["h", "-", " "],
  [".", "0", ""],
  ["x", "0", ""],
  ["X", ".", " "],
  ["?", "0", " "],
  ["#", "_", ""],
  ["*", "0", ""],
  ["-", "0", ","],
  ["■", "", ";"],
  ["-1", "0", ", "],
];

describe.each(POSITIONS)(
  "a position with %j hidden, %j blank and %j between",
  (hidden, blank, separator) => {
    test("is read back, with its header or with a count", () => {
      forAnySeed((seed) => {
        const board = randomBoard(seed, { first: "opening" });
        const state = mines.start(board);
        state.step([{ type: "open", x: 1, y: 1 }]);
        fc.pre(!state.over);
        const { width, height, mineCount } = board;
        const { tiles } = state.view();
        const signs = tiles.flat().map((tile) => (tile === "hidden" ? hidden : tile || blank));
        const rows = picture(board, (cell) => signs[cell], separator);
        const position = { width, height, mineCount, tiles };
        expect(read(`From Tuesday\n${rows}\n`, mineCount.min)).toEqual(position);
        expect(read(`${rows}\nMines: ${mineCount.min}`)).toEqual(position);
        expect(read(`${height} ${width} ${mineCount.min}\n${rows}`)).toEqual(position);
        expect(parsePosition(`${width}x${height}x${mineCount.min}\n${rows}`)).toEqual(position);
      });
    });
  },
);

test("under a header, a blank is an open tile", () => {
  expect(read("5x3x2\n   1#\n11 1#\n#1 1#")).toEqual(read("5x3x2\n0001H\n1101H\nH101H"));
});

test("a position with a secret count keeps how its game began", () => {
  const board = generate({ first: "opening" });
  const state = mines.start(board);
  state.step([{ type: "open", x: 0, y: 2 }]);
  const view = { tiles: state.view().tiles, firstOpened: { x: 0, y: 2 } };
  expect(parsePosition(formatPosition(board, view))).toMatchObject({ first: "opening", ...view });
});

test.each([
  "Start : 3,1",
  "START=3;1",
  "start 3 1",
  "# Start: (3, 1)",
  "Starting cell: 3,1.",
  '"Start: 3,1",,',
  "Start at 3,1",
])("%j gives the start", (line) => {
  expect(parseLayout(`${line}\n*..\n..*\n`).start).toEqual({ x: 2, y: 0 });
});

test("a layout may keep its count secret, and a title may only look like a label", () => {
  const layout = parseLayout("Start here\nMines: week 3\n*..\n..*\nMines: 1-3");
  expect(generate({ layout })).toMatchObject({ mineCount: { min: 1, max: 3 }, win: "marks" });
});

test("Tatham's ID gives its start, alone or in an address", () => {
  const layout = { width: 3, height: 2, mines: [0, 5], start: { x: 2, y: 0 } };
  const id = `3x2:2,0,m${tathamDigits(layout, true)}`;
  expect(parseLayout(id)).toEqual(layout);
  expect(parseLayout(`https://example.org/mines.html#${encodeURIComponent(id)}`)).toEqual(layout);
});

test.each([
  [9, 10, "910", "0910"],
  [10, 9, "1009", "1009"],
  [8, 8, "88", "0808"],
  [20, 100, "20100", "020100"],
  [5, 120, "05120", "5120"],
])("a link spells %ix%i as %s, and %s is read too", (width, height, ours, other) => {
  const layout = { width, height, mines: [3, 40] };
  const link = formatLayout(layout, "link");
  expect(link).toContain(`?b=${ours}&`);
  expect([link, link.replace(ours, other)].map((text) => parseLayout(text))).toEqual([
    layout,
    layout,
  ]);
});

test.each([
  ["Start row 1, column 3\n*..\n..*", "line 1: a start is a column and a row"],
  ["Mines: 5\n*..\n..*", "has 2 mines, but the count is given as 5"],
  ["First move: safe\n*..\n..*", "a layout's mines never move"],
  ["3 3\n*..\n..*", "line 1: the size is given as 3 by 3"],
  ["2 3\n*..\n..*\n1 2\n*.\n0 0", "line 4: a second layout"],
  ["*21\n13*", /wrong at 2,2 .* or if "\*" is a hidden tile/],
  ["5x2x1\n...1H\nH..1H", "may be an open blank, or a hidden tile"],
  ["4x2x1\n..1-\n..1-", "may be an open blank, or a hidden tile"],
  ["Mines: 2\n01x?\n01??", 'unexpected "?"'],
  ["Mines: 2\n001HH\n001HH\nHHHH", "line 4: this row has 4 cells"],
  ["Mines: 2\nx1 1x\nx1 1x", "line 2: a blank"],
  ["0100\n0001", "has only digits"],
  ["Mines: 2\n0100\n0001", "has only digits"],
  ["9x9n10#123456789012345", "has a seed, and no mines"],
  ["9x9:r10,u,0123abcd", "has a seed, and no mines"],
  ["9x9:0,3,md955", "ends in 21 hex digits"],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
