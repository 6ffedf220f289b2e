/** Seeded randomness. Nothing in a game draws from anywhere else. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { hashWords } from "./hash.js";

/** The number 7 and the text "7" are the same seed. Text can be as wide as a ranking needs. */
export type Seed = number | string;

/** The source of every draw during play: seeded, recording or replaying. */
export interface Chance {
  /** A whole number from 0 to `count - 1`, each equally likely. */
  int(count: number): number;
  /** A source that will draw what this one will, without disturbing it. */
  clone(): Chance;
}

export interface Random extends Chance {
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  /** One of `items`, each equally likely. */
  choice<T>(items: readonly T[]): T;
  /** `count` of `items`, none twice, in random order. */
  sample<T>(items: readonly T[], count: number): T[];
  /** A copy of `items` in random order. */
  shuffled<T>(items: readonly T[]): T[];
  clone(): Random;
}

/**
 * A generator for `seed`. Each list of `labels` gives a separate stream. Streams start from a
 * SHA-256 hash, so neighboring seeds are unrelated, and one stream tells nothing of another.
 */
export function createRandom(seed: Seed, ...labels: (string | number)[]): Random {
  return new SeededRandom(xoroshiro128plusFromState(firstState(seed, labels)));
}

/** The stream that `createRandom` gives, as 32 hex digits that do not lead back to the seed. */
export function streamKey(seed: Seed, ...labels: (string | number)[]): string {
  const digits = firstState(seed, labels).map((word) => (word >>> 0).toString(16).padStart(8, "0"));
  return digits.join("");
}

function firstState(seed: Seed, labels: readonly (string | number)[]): number[] {
  return hashWords(JSON.stringify([String(seed), ...labels]));
}

export function randomFromKey(key: string): Random {
  if (!/^[0-9a-f]{32}$/i.test(key)) throw new RangeError("A stream's key is 32 hex digits");
  const state = [0, 8, 16, 24].map((at) => Number.parseInt(key.slice(at, at + 8), 16) | 0);
  return new SeededRandom(xoroshiro128plusFromState(state));
}

/** For when no seed is given. It always draws the same numbers: an engine has no other source. */
export function unseededRandom(): Random {
  return new SeededRandom(xoroshiro128plusFromState(UNSEEDED_STATE));
}

const UNSEEDED_STATE = [0x243f6a88, 0x13198a2e, 0x03707344, 0x299f31d0];

class SeededRandom implements Random {
  readonly #generator: RandomGenerator;

  constructor(generator: RandomGenerator) {
    this.#generator = generator;
  }

  int(count: number): number {
    if (!(Number.isInteger(count) && count >= 1)) {
      throw new RangeError(`Cannot choose among ${count} things`);
    }
    if (count >= 2 ** 32) return uniformInt(this.#generator, 0, count - 1);
    // The draws of `uniformInt`, several times as fast: `>>> 0` keeps the division in integers.
    for (;;) {
      const word = (this.#generator.next() ^ (1 << 31)) >>> 0;
      const draw = (word % (count >>> 0)) >>> 0;
      // A word in the last, incomplete run of `count` values would favour the low numbers.
      if (word - draw + count <= 2 ** 32) return draw;
    }
  }

  float(): number {
    const high = this.#generator.next() >>> 5;
    const low = this.#generator.next() >>> 6;
    return (high * 2 ** 26 + low) / 2 ** 53;
  }

  choice<T>(items: readonly T[]): T {
    return items[this.int(items.length)];
  }

  /** The first `count` rounds of a Fisher-Yates shuffle. */
  sample<T>(items: readonly T[], count: number): T[] {
    if (count > items.length)
      throw new RangeError(`Cannot take ${count} of ${items.length} things`);
    const pool = items.slice();
    for (let next = 0; next < count; next++) {
      const drawn = next + this.int(pool.length - next);
      const item = pool[drawn];
      pool[drawn] = pool[next];
      pool[next] = item;
    }
    pool.length = count;
    return pool;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }

  clone(): Random {
    return new SeededRandom(this.#generator.clone());
  }
}
