import { describe, expect, test } from "vitest";
import { createRandom, playGame, simulate } from "../../../src/api/gridarena.js";
import { bbbv, mines, pointsAround, RandomBot, SimpleBot } from "../../../src/api/mines.js";
import { formatLayout, parseLayout } from "../../../src/games/mines/formats/files.js";
import { minesAfterFirstMove } from "../../../src/games/mines/rules/first-move.js";

const layoutOf = (rows) => parseLayout(rows.replaceAll("/", "\n"));
const generate = (options, seed = 1) => mines.generate(options, createRandom(seed));
const begin = (rows, options = {}) => mines.start(generate({ layout: layoutOf(rows), ...options }));
const open = (x, y) => ({ type: "open", x, y });
const mark = (x, y) => ({ type: "mark", x, y });
const chord = (x, y) => ({ type: "chord", x, y });
const status = (state) => (state.over ? state.outcome()[0].result : "playing");
const shown = (state) =>
  state
    .view(0)
    .tiles.map((row) => row.map((tile) => ({ hidden: ".", marked: "F" })[tile] ?? tile).join(""))
    .join("/");

function play(state, ...actions) {
  for (const action of actions) state.step([action]);
  return state;
}

describe("a chord is no risk-free probe", () => {
  test.each([
    ["no mark", [], "playing", ".../.1./..."],
    ["the right mark", [mark(0, 0)], "win", "F10/110/000"],
    ["a wrong mark", [mark(1, 0)], "loss", ".F0/110/000"],
    ["too many marks", [mark(0, 0), mark(1, 0)], "playing", "FF./.1./..."],
  ])("with %s", (_, marks, result, tiles) => {
    const state = play(begin("*../.../..."), open(1, 1), ...marks, chord(1, 1));
    expect([status(state), shown(state)]).toEqual([result, tiles]);
  });
});

test("a marked mine cannot be opened", () => {
  const state = play(begin("*../.../..."), mark(0, 0), open(0, 0));
  expect([status(state), shown(state)]).toEqual(["playing", "F../.../..."]);
});

test("a flood passes a mark by, and the game can still be won", () => {
  const state = play(begin("*.../..../...."), mark(3, 0), open(3, 2));
  expect([status(state), shown(state)]).toEqual(["playing", ".10F/1100/0000"]);
  expect(status(play(state, mark(3, 0), open(3, 0)))).toBe("win");
});

describe("winning", () => {
  test("with a known count, opening every safe tile wins", () => {
    expect(status(play(begin("*../.../..."), open(2, 2)))).toBe("win");
  });

  test("with a secret count, the mines must be marked too", () => {
    const state = play(begin("*../.../...", { mines: { min: 1, max: 3 } }), open(2, 2));
    expect(status(state)).toBe("playing");
    expect(status(play(state, mark(0, 0)))).toBe("win");
  });

  test.each(["marks", "open"])("marking every tile never wins under %s", (win) => {
    expect(
      status(play(begin("*./..", { win }), mark(0, 0), mark(0, 1), mark(1, 0), mark(1, 1))),
    ).toBe("playing");
  });

  test("a wrong mark does not stand in for a right one", () => {
    expect(status(play(begin("*./..", { win: "marks" }), open(0, 1), open(1, 0), mark(1, 1)))).toBe(
      "playing",
    );
  });
});

test("unmarking a mine hides it again, and an open tile takes no mark", () => {
  const state = play(begin("*./.."), mark(0, 0), mark(0, 0), open(1, 1), mark(1, 1));
  expect([status(state), shown(state)]).toEqual(["playing", "../.1"]);
});

test("boards that look alike in play give the same view, and keep their mines secret", () => {
  const [a, b] = ["*../.../...", ".../.../..*"].map((rows) =>
    play(begin(rows), open(1, 1), mark(0, 0)),
  );
  expect([a.view(0), a.legalActions(0), a.outcome()]).toStrictEqual([
    b.view(0),
    b.legalActions(0),
    b.outcome(),
  ]);
  expect(() => a.underneath({ x: 0, y: 0 })).toThrow("secret");
});

test("a flood of a million tiles does not overflow", () => {
  const state = mines.start(generate({ layout: { width: 1000, height: 1000, mines: [0] } }));
  expect(status(play(state, open(999, 999)))).toBe("win");
});

describe("the first move", () => {
  test("never loses, over 1,000 seeds, even after a mark", () => {
    for (let seed = 0; seed < 1000; seed++) {
      const state = mines.start(generate({}, seed));
      expect(play(state, mark(0, 0), open(0, 0), open(1 + (seed % 5), seed % 6)).lost).toBe(false);
    }
  });

  test("can lose with --first any, and on a layout", () => {
    const board = generate({ first: "any" });
    expect(
      status(play(mines.start(board), open(board.mines[0] % 6, Math.floor(board.mines[0] / 6)))),
    ).toBe("loss");
    expect(status(play(begin("*./.."), open(0, 0)))).toBe("loss");
  });

  test("an opening start finds a blank on the fullest board, and a fuller one is refused", () => {
    const options = (count) => ({ size: { width: 5, height: 5 }, mines: count, first: "opening" });
    expect(status(play(mines.start(generate(options(16))), open(2, 2)))).toBe("win");
    expect(play(mines.start(generate(options(16))), open(0, 4)).view(0).tiles[4][0]).toBe(0);
    for (const count of [17, 99])
      expect(() => generate(options(count))).toThrow("holds at most 16");
  });

  test.each([
    ["safe", { width: 3, height: 2 }, 10],
    ["opening", { width: 4, height: 3 }, 28],
  ])("%s leaves every layout equally likely", (first, size, layouts) => {
    const random = createRandom(1);
    const counts = new Map();
    for (let game = 0; game < 500 * layouts; game++) {
      const key = minesAfterFirstMove(mines.generate({ size, first, mines: 2 }, random), 0)
        .toSorted()
        .join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(layouts);
    for (const count of counts.values())
      expect(Math.abs(count - 500)).toBeLessThan(4 * Math.sqrt(500));
  });
});

describe("boards", () => {
  test("the default is the original game", () => {
    const boards = Array.from({ length: 200 }, (_, seed) => generate({}, seed));
    expect(boards[0]).toMatchObject({ width: 6, height: 6, win: "marks" });
    expect(new Set(boards.map((board) => board.mines.length))).toEqual(new Set([4, 5, 6, 7, 8]));
  });

  test.each([
    ["beginner", 9, 9, 10],
    ["intermediate", 16, 16, 40],
    ["expert", 30, 16, 99],
  ])("%s", (preset, width, height, count) => {
    expect(generate({ preset })).toMatchObject({
      width,
      height,
      win: "open",
      mines: { length: count },
    });
  });

  test("a size alone keeps the preset's density", () => {
    expect(generate({ size: { width: 12, height: 12 } }).mineCount).toEqual({ min: 16, max: 32 });
  });

  test("a layout is read as it was written, spaced out or not", () => {
    const layout = layoutOf("*../..*");
    expect(layout).toEqual({ width: 3, height: 2, mines: [0, 5] });
    expect(parseLayout(formatLayout(layout))).toEqual(layout);
    expect(parseLayout("My board\n\n  * . . \n\n  . . *")).toEqual(layout);
  });

  test.each([
    ["*../..", "line 2: this row has 2 cells, but the first has 3"],
    ["*../.x.", 'line 2, column 2: unexpected "x"'],
    ["xxx./..../.*..", 'line 1, column 1: unexpected "x"'],
    ["**/**", "every cell is a mine"],
    ["", "no layout here"],
  ])("the layout %j is refused", (rows, message) => {
    expect(() => layoutOf(rows)).toThrow(message);
  });

  test.each([
    ["*..\n...\n...", 1],
    ["...\n.*.\n...", 8],
    ["..*..\n..*..", 2],
    [".*...", 2],
  ])("the 3BV of %j is %i", (text, clicks) => {
    expect(bbbv(parseLayout(text))).toBe(clicks);
  });
});

describe("bots", () => {
  /** Every move that one number proves, found the slow way. */
  function provenMoves(field, { tiles }) {
    return tiles.flatMap((row, y) =>
      row.flatMap((number, x) => {
        const those = (kind) =>
          pointsAround(field, { x, y }).filter((point) => tiles[point.y][point.x] === kind);
        if (typeof number !== "number") return [];
        if (those("marked").length === number)
          return those("hidden").map((point) => ({ type: "open", ...point }));
        return those("marked").length + those("hidden").length === number
          ? those("hidden").map((point) => ({ type: "mark", ...point }))
          : [];
      }),
    );
  }

  test("simple guesses only when no single number proves a move", async () => {
    class Checked extends SimpleBot {
      turn(field, view) {
        const action = super.turn(field, view);
        const proven = provenMoves(field, view);
        if (proven.length > 0) expect(proven).toContainEqual(action);
        return action;
      }
    }
    for (const preset of ["small", "beginner"]) {
      const { players } = await simulate({
        game: mines,
        bots: [Checked],
        options: { preset },
        games: 40,
        seed: 1,
      });
      expect(players[0].firstFault).toBeNull();
    }
  });

  test.each([RandomBot, SimpleBot])(
    "%o marks mines that touch no number, once it must",
    async (Bot) => {
      const options = { size: { width: 5, height: 5 }, mines: 24, win: "marks" };
      const { players } = await playGame({ game: mines, bots: [Bot], options, seed: 1 });
      expect(players[0].result).toBe("win");
    },
  );
});
