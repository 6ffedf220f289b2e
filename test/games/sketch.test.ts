/** Unit tests of a bot, from a text drawing. */
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as mines from "../../src/api/mines.js";
import * as minotaur from "../../src/api/minotaur.js";
import * as pyrat from "../../src/api/pyrat.js";
import { Flags } from "../../src/catalogue/flags.js";
import { createRandom } from "../../src/core/randomness/random.js";
import { findEntry } from "../../src/games/index.js";
import { played, scripted, seeds } from "../support/review.js";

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

  test("in PyRat with the lines under it, rats in mud and the bots' notes", async () => {
    const { replay } = await played("pyrat", ["random3", "greedy"], 1, {
      start: "corners",
      maxTurns: 40,
    });
    let wading = 0;
    for (let turns = 0; turns < 40; turns++) {
      const { state } = scripted("pyrat", replay.board, replay.moves.slice(0, turns));
      const pasted = `${frameOf("pyrat", replay.board, state, true)}[greedy, turn 9] A b: 7\n`;
      const read = () => pyrat.fromDrawing(pasted, { seat: "Greedy" });
      const { playerLocations, muds, scorePerPlayer, turn } = state.view(1);
      if (!state.isToMove(1)) expect(read).toThrow("Greedy has no move to choose: it is in mud");
      else
        expect(read()).toMatchObject({
          name: "Greedy",
          view: { playerLocations, muds, scorePerPlayer, turn },
        });
      wading += Number(state.isToMove(1) && !state.isToMove(0));
    }
    expect(wading).toBeGreaterThan(0);
  });

  test.each([true, false])("in Mines, with unicode %s", async (unicode) => {
    const { replay } = await played("mines", ["simple"], 3, { preset: "intermediate" });
    const { state } = scripted("mines", replay.board, replay.moves.slice(0, -1));
    const pasted = `${frameOf("mines", replay.board, state, unicode)}[simple, turn 2] 1 2\n`;
    const { setting, view } = mines.fromDrawing(pasted);
    expect([setting.mineCount, view.tiles]).toEqual([replay.board.mineCount, state.view().tiles]);
  });

  test("in Minotaur's Maze", () => {
    for (const seed of seeds(10)) {
      const options = seed % 2 ? { size: { width: 9, height: 7 } } : {};
      const board = minotaur.minotaur.generate(options, createRandom(seed));
      const state = minotaur.minotaur.start(board, createRandom(1));
      const { heading } = state.view();
      const { setting, view } = minotaur.fromDrawing(
        `${frameOf("minotaur", board, state, false)}[bot, preprocessing] M H\n`,
        {
          heading,
        },
      );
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

describe("askBot on a turn of a replay", () => {
  /** Goes east and west by turns, which only its memory can tell it. */
  class Pacer extends pyrat.Player {
    steps = 0;
    turn = () => (this.steps++ % 2 === 0 ? "east" : "west");
  }
  const { setting } = pyrat.fromDrawing("+---+---+---+\n| A       * |\n+---+---+---+");
  const board = { ...setting.toJSON(), cheese: [2], players: [{ name: "a", team: "a", start: 0 }] };
  const replayOf = (...moves) => scripted("pyrat", board, moves).replay;

  test("keeps the memory of a bot that makes the replay's moves", () => {
    const replay = replayOf("east", "west", "east", "east");
    expect(pyrat.askBot(Pacer, replay, { turn: 4 })).toBe("west");
    expect(pyrat.askBot(new Pacer(), JSON.stringify(replay), { turn: 2 })).toBe("west");
  });

  test("says where another first differs, and starts it afresh", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const replay = replayOf("east", "nothing", "nothing", "east");
    expect(pyrat.askBot(Pacer, replay, { turn: 4 })).toBe("east");
    expect(warn.mock.calls.join()).toMatch(/^Pacer first differs .* turn 2, .* afresh at turn 4/);
    expect(() => pyrat.askBot(new Pacer(), replay, { turn: 4 })).toThrow("give its class");
  });

  test.each([
    [pyrat, { turn: 9 }, "turn must be a whole number from 1 to 3"],
    [pyrat, { turn: 3 }, "the game is over"],
    [pyrat, { seat: "b" }, "seat"],
    [pyrat, { scores: [1] }, 'a replay has no option "scores"'],
    [mines, {}, "a game of pyrat, not mines"],
  ])("refuses what cannot be asked: %#", (game, options, cause) => {
    expect(() => game.askBot(Pacer, replayOf("east", "east"), options)).toThrow(cause);
  });
});
