/**
 * The streams that one seed splits into. They are keyed by board number, so a game depends on
 * neither the games before it nor, for its board, on who plays it.
 */
import { createRandom, type Random, type Seed, streamKey } from "./random.js";

export function boardStream(seed: Seed, boardNumber = 0): Random {
  return createRandom(seed, "board", boardNumber);
}

export function chanceStream(seed: Seed, boardNumber = 0): Random {
  return createRandom(seed, "chance", boardNumber);
}

/** `rotation` tells apart the games that are played on one board from different seats. */
export function botStream(seed: Seed, seat: number, boardNumber = 0, rotation = 0): Random {
  return createRandom(seed, "bot", boardNumber, rotation, seat);
}

/** For a bot in another process: `randomFromKey` turns it into that bot's `botStream`. */
export function botKey(seed: Seed, seat: number, boardNumber = 0, rotation = 0): string {
  return streamKey(seed, "bot", boardNumber, rotation, seat);
}

/** A stream of its own for one part of a board, if the user gave that part a seed. */
export function partStream(seed: Seed | undefined, part: string): Random | undefined {
  return seed === undefined ? undefined : createRandom(seed, part);
}
