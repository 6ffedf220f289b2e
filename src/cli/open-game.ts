/** Turns a command line into one game in progress, for `play` and `watch`. */

import { NO_TIME_LIMITS } from "../arena/fixtures/limits.js";
import { readOptions } from "../arena/flags/board-flags.js";
import { readLimits } from "../arena/flags/limit-flags.js";
import { setTable } from "../arena/play/deal.js";
import { withDistinctNames } from "../arena/play/lineup.js";
import { MAX_GAMES, seatGame } from "../arena/play/rounds.js";
import type { Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { Seed } from "../core/randomness/random.js";
import { type Debugging, type OneGame, withTable } from "../runner/one-game.js";
import type { Invocation } from "./command.js";
import { readBots, requireBots, withTeams } from "./common-flags.js";
import { readTakeOver } from "./take-over.js";

export interface GameChoice {
  readonly entry: CatalogueEntry;
  readonly seed: Seed;
  /** A human takes the first seat. */
  readonly human: boolean;
  /** Stops the bots at once, even in the middle of a thought. */
  readonly signal?: AbortSignal;
  readonly debugging?: Debugging;
}

/** Runs `use` on a game whose bots have done their preprocessing, and then stops the bots. */
export async function withOpenGame<T>(
  { entry, seed, human, signal, debugging }: GameChoice,
  { flags, botIds }: Pick<Invocation, "flags" | "botIds">,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  const players: OneGame["players"] = human
    ? withDistinctNames(withTeams([{ name: "you" }, ...(await readBots(entry, botIds))], flags))
    : await requireBots(entry, botIds, flags);
  const round = (flags.count("game-number", MAX_GAMES) ?? 1) - 1;
  const { seated, boardNumber, rotation } = seatGame(players, round);
  const limits = { ...readLimits(flags), ...(debugging && NO_TIME_LIMITS) };
  const options = readOptions(entry, flags);
  const continueOnError = flags.has("continue-on-error");
  const deal = { game: entry.game, options, seed, boardNumber, rotation, continueOnError };
  const names = players.map(({ name }) => name);
  const match = readTakeOver(entry, flags, names, seed);
  return withTable(
    {
      entry,
      players: human ? players : seated,
      limits,
      signal,
      debugging,
      isolate: flags.has("isolate"),
      seat: (participants) => setTable(deal, participants, match),
    },
    use,
  );
}
