import { expect, test } from "vitest";
import { findHint } from "../../../src/api/mines.js";
import { findReliefs, findThreats } from "../../../src/games/mines/bots/strategy/fifty-fifty.js";
import { Prospector } from "../../../src/games/mines/bots/strategy/prospect.js";
import { survey } from "../../../src/games/mines/solver/counting/survey.js";
import { Work } from "../../../src/games/mines/solver/counting/work.js";
import { knowledgeOf } from "../../../src/games/mines/solver/odds.js";
import { allLayouts, position } from "./support.js";

const censusOf = (field) => survey(knowledgeOf(field, field), new Work(1e6)).census;

test("a chain of four tiles is a 50/50 only if no tile can tell its two layouts apart", () => {
  const [closed, open] = [position(".1.1.1.", 2), position(".1.1.1....", 3)];
  expect(findHint(closed, closed)).toMatchObject({ reason: "fifty-fifty", risk: 0.5 });
  expect(findHint(open, open).reason).toBe("endgame");
});

test("a safe tile that can show only one number does not count as progress", () => {
  // The whole of 2,0 to 3,1 is safe, but 2,0 sees just the mine that the 1s share.
  const census = censusOf(position("1...../1.1...", 2));
  expect(new Prospector(census.known).read(census, []).freed.toSorted()).toEqual([3, 9]);
});

test("a tile's relief is the fall in the loss to a 50/50, once it has proved safe", () => {
  const field = position("2../.../...", 5);
  const census = censusOf(field);
  // 1,0 and 1,1 are a 50/50 if the three tiles of the bottom row are mines.
  const threat = findThreats(census, new Work(1e6)).find(
    ({ cells }) => cells.toSorted().join() === "1,4",
  );
  const isLost = ({ mined }) => [1, 6, 7, 8].every((cell) => mined.has(cell)) && !mined.has(4);
  const lossIn = (layouts) => layouts.filter(isLost).length / layouts.length;
  const layouts = allLayouts(field);
  const reliefs = findReliefs(census, [threat]);
  expect(threat.loss).toBeCloseTo(lossIn(layouts), 9);
  for (const cell of [3, 6]) {
    const ifSafe = layouts.filter(({ mined }) => !mined.has(cell));
    expect(reliefs.get(cell)).toBeCloseTo(lossIn(layouts) - lossIn(ifSafe), 9);
  }
});
