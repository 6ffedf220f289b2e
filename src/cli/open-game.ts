/** Turns a command line into one game in progress, for `play` and `watch`. */
import { setTable } from "../arena/deal.js";
import { type Participant, withDistinctNames } from "../arena/lineup.js";
import type { LiveGame } from "../arena/live-game.js";
import { playTurn } from "../core/bot-seat.js";
import type { CatalogueEntry } from "../core/entry.js";
import type { Seed } from "../core/random.js";
import type { Invocation } from "./command.js";
import { findBots, readOptions, requireBots, withTeams } from "./common-flags.js";

export interface Occasion {
  readonly entry: CatalogueEntry;
  readonly seed: Seed;
  /** A human takes the first seat. */
  readonly human: boolean;
}

/** Runs `use` on a game whose bots have done their preprocessing, and then stops the bots. */
export async function withLiveGame<T>(
  { entry, seed, human }: Occasion,
  { flags, botIds }: Pick<Invocation, "flags" | "botIds">,
  use: (game: LiveGame) => Promise<T>,
): Promise<T> {
  const seated = human
    ? withTeams<Participant>([{ name: "you" }, ...findBots(entry, botIds)], flags)
    : requireBots(entry, botIds, flags);
  const deal = { game: entry.game, options: readOptions(entry, flags), seed };
  const { match, bots } = setTable(deal, withDistinctNames(seated));
  return use({
    match,
    log: [],
    get faults() {
      return bots.map((bot) => bot?.firstFault ?? null);
    },
    playTurn: async (actions) => playTurn(match, bots, actions),
    async finish() {
      for (const bot of bots) bot?.finish();
    },
  });
}
