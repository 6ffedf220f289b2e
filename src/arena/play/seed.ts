import type { Seed } from "../../core/randomness/random.js";

/** Short enough to retype. It keeps nothing secret: for that, give a long seed of your own. */
export function chooseSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** A whole number stays a number in JSON; any other text is a seed too. */
export function parseSeed(text: string): Seed {
  const number = Number(text);
  return Number.isSafeInteger(number) && String(number) === text ? number : text;
}
