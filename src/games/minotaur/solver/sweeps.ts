/**
 * Value iteration. A game costs 1 if it is lost, plus `turnCost` for each turn. A table holds, for
 * each hero and minotaur at the start of a round, a cost that the hero can keep to on average.
 * It starts pessimistic and only falls, so its numbers are true promises even before they settle.
 */
import { EXIT_CELL, type Model } from "./model.js";
import { followStep, type Outlook } from "./rounds.js";

export const LOSS = 1;
/** Worse than any game, for what has not been worked out or cannot be done. */
export const HOPELESS = 2;
/** A smaller change is not passed on. */
export const TOLERANCE = 1e-11;
/** In entries of the table. It bounds the time that any maze can take. */
const MAX_UPDATES = 1e9;

export interface CostTable {
  readonly turnCost: number;
  /** False if the work ran out first. */
  readonly settled: boolean;
  at(hero: number, minotaur: number): number;
}

/** The cost of stepping `way` once `turn` turns are played, and playing best from then on. */
export function costOfStep(
  model: Model,
  table: CostTable,
  { hero, minotaur, heading, turn }: Record<"hero" | "minotaur" | "heading" | "turn", number>,
  way: number,
): number {
  let least = HOPELESS;
  const consider = (cost: number, endTurn: number): void => {
    least = Math.min(least, cost + (endTurn - turn) * table.turnCost);
  };
  followStep(model, hero, way, minotaur, heading, turn + 1, {
    escaped: (endTurn) => consider(0, endTurn),
    caught: (endTurn) => consider(LOSS, endTurn),
    survived: (to, landing, endTurn) => consider(table.at(to, landing), endTurn),
  });
  return least;
}

/**
 * Calls `improve` on each cell of the hero's, again and again, until none returns a change to its
 * row that counts. Sweeps go outwards from the exit, so one carries good news all the way. Returns
 * false if the work runs out first.
 */
export function sweepUntilSettled(
  outlooks: readonly Outlook[],
  improve: (hero: number) => number,
): boolean {
  const size = outlooks.length;
  const stale = new Uint8Array(size).fill(1, EXIT_CELL + 1);
  let updates = 0;
  while (stale.includes(1)) {
    if (updates > MAX_UPDATES) return false;
    for (let hero = EXIT_CELL + 1; hero < size; hero++) {
      if (!stale[hero]) continue;
      updates += size;
      // A row that has changed is visited again, so each ends with a visit that changes nothing.
      stale[hero] = Number(improve(hero) > TOLERANCE);
      if (!stale[hero]) continue;
      // Walks can be reversed, so the cells that this one reaches are the ones that rely on it.
      for (const cell of outlooks[hero].undisturbed.cells) stale[cell] = 1;
    }
  }
  return true;
}
