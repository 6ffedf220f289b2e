import { expect, test } from "vitest";
import { RunningMean, wilsonInterval } from "../../src/arena/measure/statistics.js";

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])("Wilson's interval for %i of %i", (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("a running mean gives the sample's mean and standard deviation", () => {
  const running = new RunningMean();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) running.add(value);
  expect([running.total, running.mean]).toEqual([40, 5]);
  expect(running.sd).toBeCloseTo(Math.sqrt(32 / 7), 12);
});
