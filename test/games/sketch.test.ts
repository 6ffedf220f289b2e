/** Unit tests of a bot, from a text drawing. */
import { describe, expect, test } from "vitest";
import * as mines from "../../src/api/mines.js";
import * as minotaur from "../../src/api/minotaur.js";
import * as pyrat from "../../src/api/pyrat.js";
import { Flags } from "../../src/catalogue/flags.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { seeds } from "../support/review.js";

function frameOf(id, board, state, unicode) {
  const screen = { columns: Infinity, rows: Infinity, unicode, color: false };
  return findEntry(id).textView(board, new Flags(new Map(), undefined), screen).draw(state);
}

describe("a frame of line mode, pasted into a test, is the same position", () => {
  test.each([true, false])("in PyRat, with unicode %s", (unicode) => {
    for (const seed of seeds(10)) {
      const players = [{ name: "A" }, { name: "B" }];
      const options = {
        players,
        start: seed % 2 ? "corners" : "center",
        size: { width: 7, height: 6 },
        cheese: 5,
      };
      const board = pyrat.pyrat.generate(options, createRandom(seed));
      const state = pyrat.pyrat.start(board);
      const [frame] = frameOf("pyrat", board, state, unicode).split("\nTurn");
      const { setting, view } = pyrat.fromDrawing(frame.replaceAll("\n", "\n    "));
      expect(setting.asDict()).toEqual(board.maze);
      expect(view.playerLocations).toEqual(state.view(0).playerLocations);
      expect(view.cheese).toEqual(board.cheese.toSorted((a, b) => a - b));
    }
  });

  test("in Minotaur's Maze", () => {
    for (const seed of seeds(10)) {
      const options = seed % 2 ? { size: { width: 9, height: 7 } } : {};
      const board = minotaur.minotaur.generate(options, createRandom(seed));
      const state = minotaur.minotaur.start(board, createRandom(1));
      const { heading } = state.view();
      const { setting, view } = minotaur.fromDrawing(frameOf("minotaur", board, state, false), {
        heading,
      });
      expect([setting.grid, view]).toEqual([board.grid, state.view()]);
    }
  });
});

test("a bot that follows the changed tiles learns of every tile in a drawing", () => {
  expect(mines.askBot(mines.SimpleBot, "1F.\n11.", { mines: 1 })).toMatchObject({
    type: "open",
    x: 2,
  });
  expect(mines.askBot(new mines.ChampionBot(), "3x2x1\n1HH\n11H")).toMatchObject({
    type: "open",
    x: 2,
  });
});

test("a bot is prepared on turn 0, is rat A, and sees the scores and turn that are given", () => {
  const seen = [];
  class Spy extends pyrat.Player {
    preprocessing = (_, view) => seen.push(view.turn);
    turn(_, view) {
      seen.push(view.turn, view.scorePerPlayer[this.name], view.playerLocations[this.name]);
      return "west";
    }
  }
  const drawing = "+---+---+---+\n| B   *   A |\n+---+---+---+";
  expect(pyrat.askBot(Spy, drawing, { scores: [2, 1], turn: 9 })).toBe("west");
  expect(seen).toEqual([0, 9, 2, 2]);
});

test.each([
  [pyrat, "+-+-+\n|A *|\n+-+-+", {}, 'line 1, column 2: unexpected "-+-"'],
  [pyrat, "+---+---+\n|  *  A|\n+---+---+", {}, "line 2, column 6"],
  [pyrat, "+---+---+\n| B   * |\n+---+---+", {}, "no A"],
  [pyrat, "+---+---+\n| A     |\n+---+---+", {}, "no cheese"],
  [pyrat, "+---+---+\n| A   * |\n+---+---+", { score: [1] }, 'no option "score"'],
  [pyrat, "", {}, "three characters wide"],
  [minotaur, "*****\n*H f*\n*****", {}, "exactly one M"],
  [minotaur, "*****\n*HMf*\n*****", { heading: "north" }, "heading"],
  [mines, "1.\n..", {}, "the number of mines"],
  [mines, "2.\n00", { mines: 1 }, "no layout fits"],
])("a drawing that cannot be meant is refused: %#", (game, drawing, options, cause) => {
  expect(() => game.fromDrawing(drawing, options)).toThrow(cause);
});

test("askBot seeds Math.random, and puts it back", () => {
  const draws = [];
  class Drawer extends minotaur.Player {
    turn() {
      draws.push(Math.random());
      return "up";
    }
  }
  const usual = Math.random;
  for (const _ of [1, 2]) minotaur.askBot(Drawer, "*******\n*H M f*\n*******");
  expect(draws[0]).toBe(draws[1]);
  expect(Math.random).toBe(usual);
});
