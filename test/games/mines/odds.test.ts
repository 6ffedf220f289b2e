import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findHint, mineOdds, mines } from "../../../src/api/mines.js";
import { folderWith, json } from "../../support/command.js";
import {
  allLayouts,
  around,
  generate,
  lattice,
  position,
  smallPosition,
  weightOf,
} from "./support.js";

const oddsOf = (field) => mineOdds(field, field);

function expectBruteForceOdds(field) {
  const layouts = allLayouts(field);
  if (layouts.length === 0) return expect(() => oddsOf(field)).toThrow("no layout fits");
  const { exact, probabilities } = oddsOf(field);
  expect(exact).toBe(true);
  for (const [cell, risk] of probabilities.flat().entries()) {
    const mined = layouts.filter((layout) => layout.mined.has(cell));
    if (typeof field.tiles.flat()[cell] === "number") expect(risk).toBeNull();
    else if (mined.length % layouts.length === 0) expect(risk).toBe(mined.length / layouts.length);
    else expect(risk).toBeCloseTo(weightOf(mined) / weightOf(layouts), 11);
  }
}

test("the odds are brute force's, with a known count or a secret one, and whatever is marked", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => void expectBruteForceOdds(smallPosition(seed))),
    { seed: 1, numRuns: 600 },
  );
});

test("with a number changed, a position is refused exactly when brute force finds no layout", () => {
  const changed = (seed, place, number) => {
    const field = smallPosition(seed);
    field.tiles[place % field.height][(place >> 4) % field.width] = number;
    expectBruteForceOdds(field);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(), fc.nat(3), changed), { seed: 2, numRuns: 400 });
});

test("each count in a secret range is equally likely beforehand", () => {
  expect(oddsOf(position("....../......", "4-8")).probabilities[0][0]).toBeCloseTo(6 / 12, 12);
  // One mine is at 2,1. That is 1 of the 4 layouts of one mine; two mines are 2 of 6.
  expect(oddsOf(position("1...", "1-2")).probabilities[0][3]).toBeCloseTo(1 / 6 / (7 / 12), 12);
});

describe("an impossible position says what conflicts", () => {
  test.each([
    ["4../...", 4, "the 4 at 1,1 cannot be right"],
    ["0.2../111..", 2, "the 2 at 3,1"],
    [".14./....", 5, "the 1 at 2,1 and the 4 at 3,1 cannot all be right"],
    ["2..2/....", 3, "the mine count is 3, but the numbers need at least 4"],
    ["1../...", 4, "the mine count is 4, but the numbers leave room for only 3"],
  ])("%s with %i mines", (rows, count, message) => {
    const field = position(rows, count);
    expect(() => oddsOf(field)).toThrow(message);
  });
});

test("tiles that do not fit the field are refused", () => {
  const field = position("1./..", 1);
  expect(() => mineOdds(field, { tiles: [[1, "hidden"]] })).toThrow("2 rows of 2");
  expect(() => mineOdds(field, { tiles: [field.tiles[0], ["flag", 1]] })).toThrow('not "flag"');
});

test("a position past the work limit gets an estimate, marked so, that calls no mine safe", () => {
  const field = lattice(41);
  const { exact, probabilities } = oddsOf(field);
  const risks = probabilities.flat();
  expect(exact).toBe(false);
  expect([...field.mined].filter((cell) => !(risks[cell] > 0))).toEqual([]);
  expect(risks.reduce((sum, risk) => sum + risk) / field.mined.size).toBeCloseTo(1, 1);
});

test("hundreds of regions on a wide board stay exact, though the counts pass a float's range", () => {
  const field = position([".".repeat(2000), "..1..".repeat(400), ".".repeat(2000)].join("/"), 1000);
  const { exact, probabilities } = oddsOf(field);
  expect(exact).toBe(true);
  expect(probabilities[0][2]).toBeCloseTo(1 / 8, 12);
  expect(probabilities[0][0]).toBeCloseTo(600 / 2400, 12);
});

test("a count that forces every region to its rarest layout is still met", () => {
  // Each pair of 1s shares one mine, or has one each.
  const field = position([".....", ".1.1.", "....."].map((row) => row.repeat(300)).join("/"), 300);
  const hint = findHint(field, field);
  expect(
    oddsOf(field)
      .probabilities[0].slice(0, 3)
      .map((risk) => risk.toFixed(3)),
  ).toEqual(["0.000", "0.000", "0.333"]);
  expect(hint.kind).toBe("safe");
});

/** Deals every count, and every layout that spares the first move, as the generator would. */
function trueOdds({ width, height, mineCount, first }, tiles, firstCell) {
  const field = { width, height };
  const zone = { any: [], safe: [firstCell], opening: [firstCell, ...around(field, firstCell)] };
  const allowed = [...tiles.keys()].filter((cell) => !zone[first].includes(cell));
  const byCount = [];
  for (let bits = 0; bits < 2 ** allowed.length; bits++) {
    const mined = allowed.filter((_, index) => bits & (1 << index));
    byCount[mined.length] ??= [];
    byCount[mined.length].push(mined);
  }
  const clues = [...tiles.keys()].filter((cell) => typeof tiles[cell] === "number");
  const touching = clues.map((cell) => around(field, cell));
  const risks = tiles.map(() => 0);
  let total = 0;
  for (const layouts of byCount.slice(mineCount.min, mineCount.max + 1)) {
    for (const mined of layouts) {
      const isMet = (cell, index) =>
        !mined.includes(cell) &&
        touching[index].filter((other) => mined.includes(other)).length === tiles[cell];
      if (!clues.every(isMet)) continue;
      total += 1 / layouts.length;
      for (const cell of mined) risks[cell] += 1 / layouts.length;
    }
  }
  return risks.map((risk, cell) => (clues.includes(cell) ? null : risk / total));
}

const closeTo = (risks) => risks.map((risk) => (risk === null ? null : expect.closeTo(risk, 10)));

test.each([
  ["any", 4, 3],
  ["safe", 4, 3],
  ["opening", 6, 3],
])(
  "a secret count's odds after a first move that is %s match brute force",
  (first, width, height) => {
    let checked = 0;
    for (let seed = 0; seed < 18; seed++) {
      const board = generate({ size: { width, height }, mines: { min: 2, max: 5 }, first }, seed);
      const [field, state] = [mines.setting(board), mines.start(board)];
      const cell = seed % (width * height);
      state.step([{ type: "open", x: cell % width, y: Math.floor(cell / width) }]);
      for (let move = 0; move < 2 && !state.over; move++) {
        const view = state.view().copy();
        const odds = mineOdds(field, view).probabilities.flat();
        expect(odds).toEqual(closeTo(trueOdds(field, view.tiles.flat(), cell)));
        checked++;
        state.step([findHint(field, view).action]);
      }
    }
    expect(checked).toBeGreaterThan(18);
  },
);

test("a secret count's odds on a board that is given with a start match brute force", () => {
  const layout = { width: 4, height: 3, mines: [1, 6, 11], start: { x: 0, y: 0 } };
  const board = generate({ layout, mines: { min: 2, max: 5 } });
  const view = mines.start(board).view();
  expect(mineOdds(mines.setting(board), view).probabilities.flat()).toEqual(
    closeTo(trueOdds({ ...board, first: "safe" }, view.tiles.flat(), 0)),
  );
});

test("analyze takes a secret count's first move to be safe, unless it is told otherwise", () => {
  const cwd = folderWith({ "a.mine": "4x3x2-5\n01HH\n12HH\nHHHH\n" });
  const field = { width: 4, height: 3, mineCount: { min: 2, max: 5 } };
  const tiles = position("01HH/12HH/HHHH", "2-5").tiles.flat();
  for (const [flags, first] of [
    ["", "safe"],
    [" --first opening", "opening"],
  ]) {
    const { probabilities } = json(`analyze mines a.mine${flags}`, { cwd });
    expect(probabilities.flat()).toEqual(closeTo(trueOdds({ ...field, first }, tiles, 0)));
  }
});
