/**
 * Finds the rounds from which the hero is sure to escape, by logic alone. A hero can often wait for
 * as long as it takes a wanderer to drift out of the way. Value iteration would creep towards that
 * risk of 0 over a thousand sweeps.
 */
import { EXIT_CELL, type Model, WAYS } from "./model.js";
import { landings, type Outlook } from "./rounds.js";

/** What is known of a round. The hero picks the highest that is in reach. */
const AT_RISK = 0;
/** Whatever the minotaur's aims, the hero need never be caught. */
const SAFE = 1;
/** Safe, and some run of aims lets the hero out. Since that stays so, in the end one comes. */
export const SURE = 2;

type Verdict = typeof AT_RISK | typeof SURE;

/** At `hero * model.size + minotaur`: SURE, or less. */
export function sureEscapes(model: Model, outlooks: readonly Outlook[]): Uint8Array {
  const rounds = new Rounds(model, outlooks);
  rounds.findThreats();
  do rounds.findEscapes();
  while (rounds.giveUpStalemates());
  return rounds.table;
}

class Rounds {
  readonly table: Uint8Array;
  readonly #size: number;
  readonly #outlooks: readonly Outlook[];
  /** By hero, as `Model.aimsAt` gives them. */
  readonly #aims: readonly Uint8Array[];
  readonly #landings: Int32Array;
  /** By cell: the aims that land the minotaur there. */
  readonly #origins: number[][];
  /** The rounds whose verdict has yet to be passed on. */
  readonly #news: number[] = [];

  constructor(model: Model, outlooks: readonly Outlook[]) {
    const { size } = model;
    this.table = new Uint8Array(size * size).fill(SAFE, size);
    for (let hero = 0; hero < size; hero++) {
      this.table[hero * size + hero] = this.table[hero * size + EXIT_CELL] = AT_RISK;
    }
    this.#size = size;
    this.#outlooks = outlooks;
    this.#aims = outlooks.map((_, hero) => model.aimsAt(hero));
    this.#landings = landings(model);
    this.#origins = outlooks.map(() => []);
    for (const [aim, landing] of this.#landings.entries()) this.#origins[landing].push(aim);
  }

  /** All risk starts with a threat that has no answer. */
  findThreats(): void {
    for (const [hero, { threats }] of this.#outlooks.entries()) {
      for (const { aim } of threats) this.#examine(hero, aim, AT_RISK);
    }
    this.#spread(AT_RISK);
  }

  /** One sweep outwards from the exit finds nearly all. Only what a second one adds is news. */
  findEscapes(): void {
    this.#sweepForEscapes(false);
    this.#sweepForEscapes(true);
    this.#spread(SURE);
  }

  /** To be safe but never get out is no escape, and other rounds may have counted on it. */
  giveUpStalemates(): boolean {
    const { table } = this;
    if (!table.includes(SAFE)) return false;
    for (let round = 0; round < table.length; round++) {
      if (table[round] === SAFE) this.#conclude(round, AT_RISK);
      else if (table[round] === SURE) table[round] = SAFE;
    }
    this.#spread(AT_RISK);
    return true;
  }

  #sweepForEscapes(isNews: boolean): void {
    const [table, size] = [this.table, this.#size];
    for (let hero = 0; hero < size; hero++) {
      const aims = this.#aims[hero];
      for (let minotaur = 0, round = hero * size; minotaur < size; minotaur++, round++) {
        for (let way = 0; way < WAYS && table[round] === SAFE; way++) {
          if (!(aims[minotaur] & (1 << way) && this.#canReach(hero, minotaur * WAYS + way, SURE)))
            continue;
          table[round] = SURE;
          if (isNews) this.#news.push(round);
        }
      }
    }
  }

  /** A verdict bears only on the rounds that lead to it. */
  #spread(verdict: Verdict): void {
    for (let round = this.#news.pop(); round !== undefined; round = this.#news.pop()) {
      const aims = this.#origins[round % this.#size];
      // Walks can be reversed, so the cells that this one reaches are the ones that reach it.
      for (const hero of this.#outlooks[Math.floor(round / this.#size)].undisturbed.cells) {
        for (let index = 0; index < aims.length; index++) this.#examine(hero, aims[index], verdict);
      }
    }
  }

  /** A safe round gets the verdict if any one aim shows it. */
  #examine(hero: number, aim: number, verdict: Verdict): void {
    const minotaur = (aim / WAYS) | 0;
    const round = hero * this.#size + minotaur;
    if (this.table[round] !== SAFE || !(this.#aims[hero][minotaur] & (1 << (aim % WAYS)))) return;
    if (verdict === SURE ? this.#canReach(hero, aim, SURE) : !this.#canReach(hero, aim, SAFE)) {
      this.#conclude(round, verdict);
    }
  }

  /** Whether the hero can answer `aim` by escaping, or by reaching a round that is `wanted` or better. */
  #canReach(hero: number, aim: number, wanted: number): boolean {
    const { escapeTurn, cells } = this.#outlooks[hero].against(aim);
    for (let index = 0; index < cells.length; index++) {
      if (this.table[cells[index] * this.#size + this.#landings[aim]] >= wanted) return true;
    }
    return escapeTurn < Infinity;
  }

  #conclude(round: number, verdict: Verdict): void {
    this.table[round] = verdict;
    this.#news.push(round);
  }
}
