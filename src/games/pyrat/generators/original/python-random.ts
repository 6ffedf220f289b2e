/** Python's `random.Random`, draw for draw: the Mersenne Twister, as CPython seeds and uses it. */
import { InputError, quote } from "../../../../core/errors.js";
import type { Seed } from "../../../../core/randomness/random.js";

const WORDS = 624;
const MIDDLE = 397;
/** Python's `sys.maxsize`. PyRat's seeds lie below it. */
const MAX_SIZE = 2n ** 63n - 1n;

export class PythonRandom {
  readonly #state: Uint32Array;
  #index = WORDS;

  constructor(seed: bigint) {
    const [low, high] = [Number(seed & 0xffffffffn), Number(seed >> 32n)];
    this.#state = firstState(high === 0 ? [low] : [low, high]);
  }

  /** `random()` */
  float(): number {
    return ((this.#word() >>> 5) * 2 ** 26 + (this.#word() >>> 6)) / 2 ** 53;
  }

  /** `randrange(count)`: as many bits as `count` has, again and again until they are below it. */
  int(count: number): number {
    const unusedBits = Math.clz32(count);
    for (;;) {
      const draw = this.#word() >>> unusedBits;
      if (draw < count) return draw;
    }
  }

  /** `randint(0, sys.maxsize)` */
  seed(): bigint {
    for (;;) {
      const draw = BigInt(this.#word()) | (BigInt(this.#word()) << 32n);
      if (draw <= MAX_SIZE) return draw;
    }
  }

  choice<T>(items: readonly T[]): T {
    return items[this.int(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = items.slice();
    for (let last = result.length - 1; last > 0; last--) {
      const drawn = this.int(last + 1);
      const item = result[drawn];
      result[drawn] = result[last];
      result[last] = item;
    }
    return result;
  }

  /** The start of a whole shuffle, which is how PyRat takes a sample. */
  sample<T>(items: readonly T[], count: number): T[] {
    return this.shuffled(items).slice(0, count);
  }

  #word(): number {
    if (this.#index === WORDS) {
      twist(this.#state);
      this.#index = 0;
    }
    let word = this.#state[this.#index++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}

const PARTS = ["maze", "cheese", "players"] as const;

/** The generator that PyRat uses for one part of a board. One seed serves all three parts. */
export function pyratRandom(
  seeds: Seed | readonly Seed[],
  part: (typeof PARTS)[number],
): PythonRandom {
  const list = [seeds].flat();
  if (list.length !== 1 && list.length !== PARTS.length) {
    throw new InputError("`pyratSeed` is one seed, or three: for the maze, cheese and players");
  }
  const seed = list[PARTS.indexOf(part)] ?? list[0];
  const isWhole =
    /^\d+$/.test(String(seed)) && (seed === String(seed) || Number.isSafeInteger(seed));
  if (isWhole && BigInt(seed) < MAX_SIZE) return new PythonRandom(BigInt(seed));
  throw new InputError(
    `\`pyratSeed\` must be a whole number from 0 to ${MAX_SIZE - 1n}, not ${quote(seed)}`,
  );
}

/** The algorithm's `init_by_array`. A Uint32Array keeps the low 32 bits of each sum. */
function firstState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(WORDS);
  const mixed = (at: number, factor: number): number =>
    Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < WORDS; at++) state[at] = mixed(at, 1812433253) + at;

  for (let step = 0; step < 2 * WORDS - 1; step++) {
    const at = 1 + (step % (WORDS - 1));
    const inKey = step % key.length;
    state[at] =
      step < WORDS
        ? (state[at] ^ mixed(at, 1664525)) + key[inKey] + inKey
        : (state[at] ^ mixed(at, 1566083941)) - at;
    if (at === WORDS - 1) state[0] = state[at];
  }
  state[0] = 0x80000000;
  return state;
}

function twist(state: Uint32Array): void {
  for (let at = 0; at < WORDS; at++) {
    const bits = (state[at] & 0x80000000) | (state[(at + 1) % WORDS] & 0x7fffffff);
    state[at] = state[(at + MIDDLE) % WORDS] ^ (bits >>> 1) ^ (-(bits & 1) & 0x9908b0df);
  }
}
