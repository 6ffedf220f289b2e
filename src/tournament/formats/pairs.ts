/** Who meets whom, on which board, and from which seat. */

import type { Fixture } from "../../arena/fixtures/types.js";
import { compareText } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import type { Settings } from "../types.js";

export type Pair = readonly [string, string];

/** Every pair once, spread so that no bot waits long for its first games. */
export function allPairs(names: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  for (let gap = 1; gap < names.length; gap++) {
    for (let first = 0; first + gap < names.length; first++) {
      pairs.push([names[first], names[first + gap]]);
    }
  }
  return pairs;
}

/** Puts names in an order that the seed fixes. Each `purpose` is a separate draw. */
export function drawLots({ seed }: Settings, purpose: unknown, names: readonly string[]): string[] {
  return names
    .map((name) => ({ name, lot: hashOf([String(seed), purpose, name]) }))
    .sort((a, b) => compareText(a.lot, b.lot))
    .map(({ name }) => name);
}

/**
 * A pair's games, two to a board with the seats swapped. Every pair gets the same boards. Lots
 * decide who sits first, for an odd game's sake.
 */
export function fixturesOf(settings: Settings, pair: Pair, firstBoard = 0): Fixture[] {
  const seats = drawLots(settings, pair.toSorted(compareText), pair);
  const swapped = seats.toReversed();
  return Array.from({ length: settings.games }, (_, game) => ({
    board: firstBoard + Math.floor(game / 2),
    seats: game % 2 === 0 ? seats : swapped,
  }));
}
