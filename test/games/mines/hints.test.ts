import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findHint, mines, parseLayout, reviewGame } from "../../../src/api/mines.js";
import { fitted } from "../../../src/games/mines/formats/words.js";
import { describeFigures } from "../../../src/games/mines/solver/review.js";
import { allLayouts, around, generate, position, smallPosition, weightOf } from "./support.js";

const hintFor = (rows, count) => {
  const field = position(rows, count);
  return findHint(field, field);
};
const cellOf = ({ width }, { x, y }) => y * width + x;

describe("the simplest deduction is put in words", () => {
  test.each([
    ["1F../11../....", 3, "single", "The 1 at 1,2 needs no more mines, so 1,3 and 2,3 are safe."],
    [
      "1.../11../....",
      3,
      "single",
      "The 1 at 1,1 needs a mine on each unopened neighbor, so 2,1 is a mine. The 1 at 1,2 needs no more mines, so 1,3 and 2,3 are safe.",
    ],
    [
      "11../....",
      2,
      "pair",
      "The 1 at 1,1 needs 1 more mine, and all its hidden tiles also touch the 1 at 2,1. That gives the 1 at 2,1 all it needs, so 3,1 and 3,2 are safe. This is the 1-1 pattern.",
    ],
  ])("%s", (rows, count, reason, text) => {
    expect(hintFor(rows, count)).toMatchObject({ kind: "safe", reason, risk: 0, text });
  });

  test("two numbers that overlap", () => {
    expect(hintFor(".13./....", 3).text).toBe(
      "The 3 at 3,1 needs 3 more mines, and only 2 can lie away from the 1 at 2,1. That gives the 1 at 2,1 all it needs, so 1,1 and 1,2 are safe. This is the 1-3 pattern.",
    );
  });

  test("the mine count is named when only it settles the matter", () => {
    expect(hintFor(".1./...", 1).kind).toBe("guess");
    expect(hintFor(".1../....", 1)).toMatchObject({
      kind: "safe",
      reason: "count",
      tiles: [
        { x: 3, y: 0 },
        { x: 3, y: 1 },
      ],
      text: expect.stringContaining("mine count"),
    });
  });

  test("a wrong mark is not believed, and comes off first", () => {
    expect(hintFor("0F./...", 1)).toMatchObject({
      action: { type: "mark", x: 1, y: 0 },
      text: expect.stringContaining("Take the mark off 2,1"),
    });
  });

  test("mines are hinted once nothing else is left, and then nothing", () => {
    expect(hintFor("1./11", 1)).toMatchObject({
      kind: "mine",
      action: { type: "mark", x: 1, y: 0 },
    });
    expect(hintFor("1F/11", 1)).toBeUndefined();
  });

  test("a first move that is promised safe has no risk", () => {
    const board = generate({ preset: "expert" });
    const hint = findHint(mines.setting(board), mines.start(board).view());
    expect(hint).toMatchObject({ reason: "first", risk: 0, action: { type: "open", x: 0, y: 0 } });
    expect(structuredClone(hint)).toEqual(hint);
  });
});

test("a safe tile is hinted whenever there is one, and the cited cells prove it", () => {
  const reasons = new Set();
  const check = (seed) => {
    const field = smallPosition(seed);
    const hint = findHint(field, field);
    const layouts = allLayouts(field);
    const isSafe = (cell, among) => among.every(({ mined }) => !mined.has(cell));
    const hidden = [...field.tiles.flat().entries()].filter(([, tile]) => typeof tile !== "number");
    expect(hint?.kind === "safe").toBe(hidden.some(([cell]) => isSafe(cell, layouts)));
    if (hint?.kind !== "safe") return;
    reasons.add(hint.reason);
    const anyCount = { ...field, mineCount: { min: 0, max: Infinity } };
    const cited = hint.clues.map((point) => cellOf(field, point));
    const given = hint.mines.map((point) => cellOf(field, point));
    const hasGiven = ({ mined }) => given.every((cell) => mined.has(cell));
    const byCited = allLayouts(hint.reason === "count" ? field : anyCount, cited).filter(hasGiven);
    expect(layouts.every(hasGiven)).toBe(true);
    for (const point of hint.tiles) expect(isSafe(cellOf(field, point), byCited)).toBe(true);
  };
  fc.assert(fc.property(fc.nat(), check), { seed: 3, numRuns: 600 });
  expect([...reasons].sort()).toEqual(["count", "group", "pair", "single"]);
});

/** The weight that the best play wins, if `first` is opened next: every order of moves is tried. */
function winsFrom(field, layouts, hidden, first, memo = new Map()) {
  const safe = layouts.filter(({ mined }) => !mined.has(first));
  const numberIn = ({ mined }) => around(field, first).filter((cell) => mined.has(cell)).length;
  const rest = hidden.filter((cell) => cell !== first);
  let wins = 0;
  for (const number of new Set(safe.map(numberIn))) {
    const same = safe.filter((layout) => numberIn(layout) === number);
    const key = `${rest} ${same.map(({ mined }) => [...mined].join("+"))}`;
    if (!memo.has(key)) {
      const onward =
        same.length > 1 ? rest.map((cell) => winsFrom(field, same, rest, cell, memo)) : [];
      memo.set(key, Math.max(...same.map(({ weight }) => weight), ...onward));
    }
    wins += memo.get(key);
  }
  return wins;
}

test("in a small position the guess is a best one, and a riskier guess gives both risks", () => {
  const reasons = new Set();
  let riskier = 0;
  for (let seed = 0; seed < 1500; seed++) {
    const field = smallPosition(seed, 8);
    field.mineCount.max = field.mineCount.min;
    const layouts = allLayouts(field);
    const hint = layouts.length > 0 ? findHint(field, field) : undefined;
    if (hint?.kind !== "guess") continue;
    reasons.add(hint.reason);
    const tiles = field.tiles.flat();
    const hidden = [...tiles.keys()].filter((cell) => typeof tiles[cell] !== "number");
    const memo = new Map();
    const chance = (cell) => winsFrom(field, layouts, hidden, cell, memo) / weightOf(layouts);
    expect(chance(cellOf(field, hint.action))).toBeCloseTo(Math.max(...hidden.map(chance)), 9);
    if (!hint.safest) continue;
    riskier++;
    for (const { risk } of [hint, hint.safest]) {
      expect(hint.text).toContain(`${Number((100 * risk).toFixed(1))}%`);
    }
  }
  expect([...reasons].sort()).toEqual(["endgame", "fifty-fifty", "safest"]);
  expect(riskier).toBeGreaterThan(0);
});

test("a riskier guess by look-ahead shows both risks, and what each tile may reveal", () => {
  for (let seed = 0; seed < 100; seed++) {
    const state = mines.start(generate({ preset: "expert", first: "opening" }, seed));
    const field = mines.setting(generate({ preset: "expert", first: "opening" }, seed));
    let next = findHint(field, state.view());
    while (!state.over && !(next.reason === "look-ahead" && next.safest)) {
      for (const tile of next.tiles) if (!state.over) state.step([{ type: "open", ...tile }]);
      next = state.over ? next : findHint(field, state.view());
    }
    if (state.over) continue;
    expect(next.safest.risk).toBeLessThan(next.risk);
    expect(next.text).toMatch(
      /risk of [\d.]+%: if it is safe, .* another safe tile.* risk of only [\d.]+%, but (shows one only \d+%|cannot show one|can reveal nothing|tends to leave)/,
    );
    return;
  }
  expect.unreachable("the safest tile was always chosen");
});

test("a hint is broken between words to fit a terminal", () => {
  expect(fitted("so 3,1 and 3,2 are safe.", 10)).toBe("so 3,1 and\n3,2 are\nsafe.");
});

describe("after a game", () => {
  function played(rows, ...moves) {
    const state = mines.start(generate({ layout: parseLayout(rows.replaceAll("/", "\n")) }));
    for (const [type, x, y] of moves) state.step([{ type, x, y }]);
    return state;
  }

  test("a loss says that there was a safe move, and which", () => {
    expect(reviewGame(played("*.../....", ["open", 1, 0], ["open", 0, 0])).loss).toMatchObject({
      hadSafeMove: true,
      risk: expect.closeTo(0.2),
      text: expect.stringMatching(/^There was a safe move\. .* 4,1 and 4,2 are safe/),
    });
  });

  test("or that there was none, whatever a fatal chord went on to show", () => {
    const state = played("*../.../...", ["open", 1, 1], ["mark", 1, 0], ["chord", 1, 1]);
    expect(reviewGame(state).loss).toMatchObject({
      hadSafeMove: false,
      text: "There was no safe move: 1,1 had a risk of 12.5%.",
    });
  });

  test.each([2, { min: 1, max: 2 }])(
    "or that only marks were lacking, with a count of %j",
    (count) => {
      const state = mines.start(
        generate({ layout: parseLayout("**.."), mines: count, win: "marks" }),
      );
      for (const x of [3, 0]) state.step([{ type: "open", x, y: 0 }]);
      expect(reviewGame(state).loss).toMatchObject({
        hadSafeMove: true,
        text: expect.stringMatching(
          /^Every safe tile was open already.* 1,1 included, would have won/,
        ),
      });
    },
  );

  test("the figures count solved 3BV and every click", () => {
    const won = played("..*..", ["open", 0, 0], ["mark", 2, 0], ["open", 4, 0]);
    expect(describeFigures(reviewGame(won), 4)).toBe(
      "Time 4 s, 3BV 2, 0.50 3BV/s, 3 clicks, efficiency 67%",
    );
    const lost = played("..*..", ["open", 0, 0], ["open", 2, 0]);
    expect(describeFigures(reviewGame(lost), 0)).toBe(
      "Time 0 s, 3BV 1 of 2, 2 clicks, efficiency 50%",
    );
  });

  test("a game in play gives nothing away", () => {
    expect(() => reviewGame(played("..*.."))).toThrow("secret");
  });
});
test("a look-ahead hint gives the true chance that its tile shows another safe one", () => {
  const field = position("1HHHH/HHHHH/HHHHH/HHHHH", 5);
  const { reason, tiles, text } = findHint(field, field);
  const cell = tiles[0].y * field.width + tiles[0].x;
  const hidden = [...Array(20).keys()].filter((other) => other !== 0 && other !== cell);
  const survived = allLayouts(field).filter(({ mined }) => !mined.has(cell));
  const numberIn = ({ mined }) => around(field, cell).filter((other) => mined.has(other)).length;
  let helpful = 0;
  for (let number = 0; number <= 8; number++) {
    const alike = survived.filter((layout) => numberIn(layout) === number);
    if (hidden.some((other) => alike.every(({ mined }) => !mined.has(other))))
      helpful += alike.length;
  }
  expect(reason).toBe("look-ahead");
  expect(text).toContain(`safe tile ${Math.round((100 * helpful) / survived.length)}% of the time`);
});
