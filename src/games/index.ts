/** The catalogue: the one place that lists the games. */

import { type CatalogueEntry, reviewerOf } from "../catalogue/entry.js";
import type { Review } from "../catalogue/review.js";
import { parseReplay, type Replay } from "../core/replay.js";
import { checkChoice } from "../core/values/checks.js";
import { minesEntry } from "./mines/entry.js";
import { minotaurEntry } from "./minotaur/entry.js";
import { pyratEntry } from "./pyrat/entry.js";

export const CATALOGUE: readonly CatalogueEntry[] = [minotaurEntry, minesEntry, pyratEntry];

export const GAME_IDS: readonly string[] = CATALOGUE.map(({ game }) => game.id);

export function findEntry(id: string): CatalogueEntry {
  return CATALOGUE[GAME_IDS.indexOf(checkChoice("the game", id, GAME_IDS))];
}

/** Reads one of our replays, or a game that one of the originals saved. */
export function readReplay(text: string): Replay {
  for (const entry of CATALOGUE) {
    const imported = entry.importReplay?.(text);
    if (imported) return imported;
  }
  return parseReplay(text);
}

/** The mistakes in a checked replay. Throws an InputError if they cannot be found. */
export function reviewReplay(replay: Replay): Review {
  return reviewerOf(findEntry(replay.game)).review(replay);
}
