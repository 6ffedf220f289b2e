/** Turns a command line into one game in progress, for `play` and `watch`. */

import type { ApartDeal } from "../arena/hosting/apart-game.js";
import type { SourcedBot } from "../arena/hosting/roster.js";
import { setTable } from "../arena/play/deal.js";
import { type Participant, withDistinctNames } from "../arena/play/lineup.js";
import { type LiveGame, liveTable } from "../arena/play/live-game.js";
import { MAX_GAMES, seatGame } from "../arena/play/rounds.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { Entrant } from "../core/game.js";
import type { Seed } from "../core/randomness/random.js";
import type { Invocation } from "./command.js";
import { findBots, readOptions, requireBots, withTeams } from "./common-flags.js";
import { readLimits } from "./hosting-flags.js";

export interface Occasion {
  readonly entry: CatalogueEntry;
  readonly seed: Seed;
  /** A human takes the first seat. */
  readonly human: boolean;
}

/** With no source, a human. */
type Player = Entrant & Partial<SourcedBot>;

/** Runs `use` on a game whose bots have done their preprocessing, and then stops the bots. */
export async function withLiveGame<T>(
  { entry, seed, human }: Occasion,
  { flags, botIds }: Pick<Invocation, "flags" | "botIds">,
  use: (game: LiveGame) => Promise<T>,
): Promise<T> {
  const players: Player[] = human
    ? withDistinctNames(withTeams([{ name: "you" }, ...findBots(entry, botIds)], flags))
    : requireBots(entry, botIds, flags);
  const round = (flags.count("game-number", MAX_GAMES) ?? 1) - 1;
  const { seated, boardNumber, rotation } = seatGame(players, round);
  const limits = readLimits(flags);
  const deal: ApartDeal = {
    game: entry.game,
    options: readOptions(entry, flags),
    seed,
    boardNumber,
    rotation,
    continueOnError: flags.has("continue-on-error"),
    deadlines: limits.deadlines,
  };
  const inOrder = human ? players : seated;
  const isolate = flags.has("isolate");

  const local = isolate || limits.deadlines ? undefined : builtInsOnly(entry, inOrder);
  if (local) return use(liveTable(setTable(deal, local)));
  const { withApartGame } = await import("../arena/hosting/one-game.js");
  return withApartGame({ entry, deal, players: inOrder, limits, isolate }, use);
}

/** The players as this process can seat them, unless a user's bot is among them. */
function builtInsOnly(
  entry: CatalogueEntry,
  players: readonly Player[],
): Participant[] | undefined {
  const seated: Participant[] = [];
  for (const { name, team, source } of players) {
    if (source && source.kind !== "built-in") return undefined;
    seated.push({ name, team, create: source && (() => new entry.bots[source.id]()) });
  }
  return seated;
}
