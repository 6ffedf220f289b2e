import { expect, test } from "vitest";
import { createRandom } from "../../src/core/random.js";

const draws = (random, count = 8) => Array.from({ length: count }, () => random.int(1000));

function expectEven(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  for (const count of counts.values())
    expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected));
}

test("a seed is the same as a number or as text, and labels give separate streams", () => {
  expect(draws(createRandom(7))).toEqual(draws(createRandom("7")));
  expect(draws(createRandom(7, "board"))).not.toEqual(draws(createRandom(7, "bot")));
  expect(draws(createRandom(1, 23))).not.toEqual(draws(createRandom(12, 3)));
});

test("every bit of a wide seed counts", () => {
  expect(draws(createRandom(2 ** 32 + 1))).not.toEqual(draws(createRandom(1)));
  expect(draws(createRandom("9".repeat(40)))).not.toEqual(
    draws(createRandom(`${"9".repeat(39)}8`)),
  );
});

test("neighbouring seeds open independently", () => {
  const opening = (seed) => createRandom(seed).int(4);
  expectEven(
    Array.from({ length: 4000 }, (_, pair) => `${opening(2 * pair)}${opening(2 * pair + 1)}`),
    16,
  );
});

test("samples and floats are even", () => {
  const random = createRandom(1);
  expectEven(
    Array.from({ length: 6000 }, () => random.sample(["a", "b", "c", "d"], 2).join("")),
    12,
  );
  expectEven(
    Array.from({ length: 6000 }, () => Math.floor(random.float() * 10)),
    10,
  );
});

test("an impossible draw is refused", () => {
  expect(() => createRandom(1).choice([])).toThrow("Cannot choose among 0");
  expect(() => createRandom(1).sample([1], 2)).toThrow("Cannot take 2 of 1");
});
