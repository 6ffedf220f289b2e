import { expect, test } from "vitest";
import { playGame, verifyReplay } from "../../src/api/gridarena.js";
import { Player, pyrat } from "../../src/api/pyrat.js";
import { formatReplay } from "../../src/core/replay.js";

class Pacer extends Player {
  turn(_, { turn }) {
    return turn % 3 === 0 ? "east" : "west";
  }
}

const options = { maxTurns: 150_000, wallPercentage: 0, cheese: 3 };
const { replay } = await playGame({ game: pyrat, bots: [Pacer], seed: 1, options });

test.each([
  ["as we write it", formatReplay(replay)],
  ["on one line", JSON.stringify(replay)],
  ["with spaces", formatReplay(replay).replaceAll("],[", "], [")],
  ["after other moves", JSON.stringify({ draft: { moves: [["north"]] }, ...replay })],
])("a long replay reads the same %s", (_, text) => {
  expect(text.length).toBeGreaterThan(1_000_000);
  expect(verifyReplay(text).replay.moves.join()).toBe(replay.moves.join());
});

test("equal moves of a long replay share their memory", () => {
  expect(new Set(verifyReplay(formatReplay(replay)).replay.moves).size).toBeLessThan(4);
});

test("a long replay that is damaged is refused", () => {
  const text = formatReplay(replay);
  expect(() => verifyReplay(text.replace('["east"]', '["east]'))).toThrow("not valid JSON");
  expect(() => verifyReplay(text.replace('["east"]', '["up"]'))).toThrow(/^turn \d+/);
});
