/**
 * Finds the rounds from which the hero is sure to escape, by logic alone. A hero can often wait for
 * as long as it takes a wanderer to drift out of the way. Value iteration would creep towards that
 * risk of 0 over a thousand sweeps.
 */
import { EXIT_CELL, type Model, WAYS } from "./model.js";
import { landings, type Options, type Outlook, sweepUntilSettled } from "./rounds.js";

/** What is known of a round. The hero picks the highest that is in reach. */
const AT_RISK = 0;
/** Whatever the minotaur's aims, the hero need never be caught. */
const SAFE = 1;
/** Safe, and some run of aims lets the hero out. Since that stays so, in the end one comes. */
export const SURE = 2;

/** At `[hero][minotaur]`: SURE, or less. */
export function sureEscapes(model: Model, outlooks: readonly Outlook[]): Uint8Array[] {
  const table = outlooks.map((_, hero) =>
    new Uint8Array(model.size).fill(SAFE).fill(AT_RISK, hero, hero + 1),
  );
  const landed = landings(model);
  const byLanding = new Uint8Array(model.size);
  const byAim = new Uint8Array(model.size * WAYS);

  function answerAims(hero: number): void {
    const { undisturbed, threats } = outlooks[hero];
    byLanding.fill(ending(undisturbed));
    for (const cell of undisturbed.cells) keepGreater(byLanding, table[cell]);
    for (let aim = 0; aim < byAim.length; aim++) byAim[aim] = byLanding[landed[aim]];
    for (const { minotaur, heading, options } of threats) {
      const aim = minotaur * WAYS + heading;
      byAim[aim] = options.cells.reduce(
        (best, cell) => Math.max(best, table[cell][landed[aim]]),
        ending(options),
      );
    }
  }

  /** A safe round becomes `verdict` if that is the hero's best against any one aim. */
  const spread =
    (verdict: number) =>
    (hero: number): boolean => {
      const row = table[hero];
      if (!row.includes(SAFE, EXIT_CELL + 1)) return false;
      answerAims(hero);
      const aims = model.aimsAt(hero);
      let changed = false;
      for (let minotaur = EXIT_CELL + 1; minotaur < row.length; minotaur++) {
        if (row[minotaur] !== SAFE) continue;
        for (let way = 0; way < WAYS; way++) {
          if (!(aims[minotaur] & (1 << way)) || byAim[minotaur * WAYS + way] !== verdict) continue;
          row[minotaur] = verdict;
          changed = true;
        }
      }
      return changed;
    };

  for (;;) {
    sweepUntilSettled(outlooks, spread(AT_RISK));
    sweepUntilSettled(outlooks, spread(SURE));
    const rows = table.slice(EXIT_CELL + 1);
    if (!rows.some((row) => row.includes(SAFE, EXIT_CELL + 1))) return table;
    // To be safe but never get out is no escape, and other rounds may have counted on it.
    for (const row of rows) row.set(row.map((known) => (known === SURE ? SAFE : AT_RISK)));
  }
}

function ending({ escapeTurn }: Options): number {
  return escapeTurn < Infinity ? SURE : AT_RISK;
}

function keepGreater(greatest: Uint8Array, other: Uint8Array): void {
  for (let index = 0; index < greatest.length; index++) {
    if (other[index] > greatest[index]) greatest[index] = other[index];
  }
}
