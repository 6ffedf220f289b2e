/** The parts that need no terminal. */
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Timeline } from "../../src/arena/play/timeline.js";
import { Flags } from "../../src/catalogue/flags.js";
import { Match } from "../../src/core/match.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { CATALOGUE, findEntry } from "../../src/games/index.js";
import { Buttons } from "../../src/games/mines/terminal/mouse.js";
import { inputDecoder } from "../../src/terminal/full/input.js";
import { fitted, widthOf, wrapped } from "../../src/terminal/full/lines.js";
import { columnsOf } from "../../src/terminal/width.js";

const SCREEN = { columns: 80, rows: 24, unicode: true, color: true };
const NO_FLAGS = new Flags(new Map(), undefined);
/** What an 80x24 screen leaves for the board of a game that is watched. */
const ROOM = { width: 80, height: 18 };

function sceneOf(id, options, room = ROOM) {
  const { game, fullScreen } = findEntry(id);
  const board = game.generate(options, createRandom(1));
  return fullScreen.open(board, NO_FLAGS, SCREEN).draw(game.start(board), room, true);
}

const rowsOf = ({ width, height, at }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => at(x, y).text).join(""),
  );

describe("input", () => {
  const TYPED =
    "W\x1b[A\x1bOD\x1b[1;2B\x1b[5~\x1b[<2;10;5M\x1b[<32;1;1M\x1b[<65;1;1M\x1b[15~\x1bx\r\n ?\x03É";
  const key = (name) => ({ type: "key", key: name });

  async function decoded(...pieces) {
    const inputs = [];
    const stream = inputDecoder((input) => inputs.push(input));
    await setImmediate();
    for (const piece of pieces) stream.write(piece);
    return inputs;
  }

  test("reads keys and the mouse, wherever the stream is cut", async () => {
    for (let cut = 0; cut < TYPED.length; cut++) {
      expect(await decoded(TYPED.slice(0, cut), TYPED.slice(cut))).toEqual([
        ...["w", "up", "left", "shift-down", "pageup"].map(key),
        { type: "press", button: "right", x: 9, y: 4 },
        { type: "drag", button: "left", x: 0, y: 0 },
        { type: "wheel", across: 0, down: 1, x: 0, y: 0 },
        ...["f5", "enter", "enter", "space", "?", "ctrl-c", "é"].map(key),
      ]);
    }
  });

  test("Escape alone is a key, and an old-style mouse report is none", async () => {
    const inputs = await decoded("\x1b[M qq\x1b");
    await expect.poll(() => inputs, { timeout: 30_000 }).toEqual([key("escape")]);
  });
});

test("text is fitted and wrapped by its columns, wide characters too", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."ab é迷●"), maxLength: 40 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 30 }), (text, columns) => {
      expect(widthOf(fitted([{ text }, { text }], columns))).toBe(columns);
      const lines = wrapped(text, columns);
      expect(Math.max(...lines.map(columnsOf))).toBeLessThanOrEqual(columns);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    }),
  );
});

test.each([
  ["left", "right", "left", "right"],
  ["left", "right", "right", "left"],
  ["right", "left", "left", "right"],
  ["right", "left", "right", "left"],
])("pressing %s and %s, then releasing %s and %s, is one chord", (...order) => {
  const buttons = new Buttons();
  const actions = order.map((button, index) =>
    buttons.handle({ type: index < 2 ? "press" : "release", button } as never, { x: 1, y: 1 }),
  );
  expect(actions.slice(1)).toEqual([undefined, { type: "chord", x: 1, y: 1 }, undefined]);
  expect(buttons.pressing).toBeUndefined();
});

describe("pictures", () => {
  test.each([
    ["minotaur", {}],
    ["mines", { preset: "expert" }],
    ["mines", { preset: "beginner" }],
    ["pyrat", {}],
  ])("%s %j fits 80x24, in characters one column wide", (id, options) => {
    const { picture } = sceneOf(id, options);
    expect(picture.width).toBeLessThanOrEqual(ROOM.width);
    expect(picture.height).toBeLessThanOrEqual(ROOM.height);
    for (const row of rowsOf(picture)) expect(columnsOf(row)).toBe(picture.width);
  });

  test.each(CATALOGUE.filter(({ fullScreen }) => fullScreen).map((entry) => [entry.title, entry]))(
    "%s has an ASCII poster",
    (_, entry) => {
      const rows = rowsOf(entry.fullScreen.poster({ ...SCREEN, unicode: false }));
      expect(rows.join("")).toMatch(/^[ -~]{100,}$/);
    },
  );

  test("PyRat's compact maze shows every wall, hole and mud", () => {
    const maze = {
      0: { 1: 4, 3: 1 },
      1: { 0: 4, 2: 1, 4: 7 },
      2: { 1: 1 },
      3: { 0: 1 },
      4: { 1: 7 },
    };
    const options = { fixedMaze: { width: 3, height: 2, maze }, fixedCheese: [1, 4], start: 0 };
    expect(rowsOf(sceneOf("pyrat", options, { width: 80, height: 3 }).picture)).toEqual([
      "▂▂▂▂▂▂▂▂▂▂▂▂▂",
      "█ A 4.●₇▂▂▂▂█",
      "█▂▂▂█▂●▂█░░░░",
    ]);
  });
});

test("a timeline finds any turn of a game that is still growing", () => {
  const { game } = findEntry("minotaur");
  const random = createRandom(1);
  const board = game.generate(
    { maze: "********\n*sf    *\n***    *\n********", minotaur: "wanderer" } as never,
    random,
  );
  const match = new Match(game, board, { chance: random, soloName: "you" });
  const timeline = new Timeline(match);
  const views = [match.state.view(0)];
  for (let round = 0; round < 100; round++) {
    for (let turn = 0; turn < 30; turn++) {
      match.step(["up"]);
      views.push(match.state.view(0));
    }
    for (const turn of [random.int(views.length), views.length - 1]) {
      timeline.seek(turn);
      expect(timeline.state.view(0)).toEqual(views[turn]);
    }
  }
});
