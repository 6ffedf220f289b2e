import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { createRandom, randomFromKey, streamKey } from "../../src/core/randomness/random.js";
import { botKey, botStream } from "../../src/core/randomness/streams.js";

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

test("neighboring seeds open independently", () => {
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

test("a stream's key is the start of a SHA-256 hash, for a seed of any length or alphabet", () => {
  for (const letter of ["a", "é", "🐀"]) {
    for (let length = 0; length < 130; length++) {
      const seed = letter.repeat(length);
      const hash = createHash("sha256").update(JSON.stringify([seed, 1]));
      expect(streamKey(seed, 1)).toBe(hash.digest("hex").slice(0, 32));
    }
  }
});

test("a bot's key gives its stream", () => {
  expect(draws(randomFromKey(botKey(7, 1, 2, 3)))).toEqual(draws(botStream(7, 1, 2, 3)));
  expect(() => randomFromKey("7")).toThrow("32 hex digits");
});

test.each([1, 2, 3, 1000, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1, 2 ** 32, 2 ** 40])(
  "a draw among %i is pure-rand's",
  (count) => {
    const ours = randomFromKey("00000001000000020000000300000004");
    const theirs = xoroshiro128plusFromState([1, 2, 3, 4]);
    for (let draw = 0; draw < 200; draw++) {
      expect(ours.int(count)).toBe(uniformInt(theirs, 0, count - 1));
    }
  },
);
