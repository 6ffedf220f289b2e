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
  /** Working space for one hero: the options against each aim. */
  const byAim = new Array<Options>(model.size * WAYS);

  /** Whether the hero can answer `aim` by escaping, or by reaching a round that is `wanted` or better. */
  function canReach(aim: number, wanted: number): boolean {
    const { escapeTurn, cells } = byAim[aim];
    return escapeTurn < Infinity || cells.some((cell) => table[cell][landed[aim]] >= wanted);
  }

  /** Each safe round becomes `verdict` if any one aim `shows` it. */
  function spread(verdict: number, shows: (aim: number) => boolean): void {
    sweepUntilSettled(outlooks, (hero) => {
      const { undisturbed, threats } = outlooks[hero];
      byAim.fill(undisturbed);
      for (const { minotaur, heading, options } of threats)
        byAim[minotaur * WAYS + heading] = options;
      const row = table[hero];
      const aims = model.aimsAt(hero);
      let changed = false;
      for (let minotaur = EXIT_CELL + 1; minotaur < row.length; minotaur++) {
        for (let way = 0; way < WAYS && row[minotaur] === SAFE; way++) {
          if (!(aims[minotaur] & (1 << way)) || !shows(minotaur * WAYS + way)) continue;
          row[minotaur] = verdict;
          changed = true;
        }
      }
      return changed;
    });
  }

  for (;;) {
    spread(AT_RISK, (aim) => !canReach(aim, SAFE));
    spread(SURE, (aim) => canReach(aim, SURE));
    const rows = table.slice(EXIT_CELL + 1);
    if (!rows.some((row) => row.includes(SAFE, EXIT_CELL + 1))) return table;
    // To be safe but never get out is no escape, and other rounds may have counted on it.
    for (const row of rows) row.set(row.map((known) => (known === SURE ? SAFE : AT_RISK)));
  }
}
