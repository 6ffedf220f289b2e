/** One game, from code. */

import type { Fault } from "../../core/faults.js";
import type { Game, GameTypes, Result } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Seed } from "../../core/randomness/random.js";
import type { Forfeit, Replay } from "../../core/replay.js";
import { secondsNow } from "./clock.js";
import { localBot, setTable } from "./deal.js";
import { type Bot, nameBots } from "./lineup.js";
import { pauseEvery } from "./pauses.js";
import { chooseSeed } from "./seed.js";

export const SECONDS_BETWEEN_PAUSES = 0.1;

export interface GameRequest<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly bots: readonly Bot<NoInfer<T>>[];
  readonly options?: NoInfer<T>["options"];
  /** Chosen at random if absent. */
  readonly seed?: Seed;
  /** In a contest, a bot that fails a turn stands still and is asked again, rather than forfeit. */
  readonly continueOnError?: boolean;
}

export interface GameSummary<T extends GameTypes = GameTypes> {
  readonly game: string;
  readonly turns: number;
  /** By seat. The result is null if the game was left unfinished. */
  readonly players: readonly { name: string; result: Result | null; score: number }[];
  readonly forfeits: readonly Forfeit[];
  readonly stats: T["stats"];
}

export interface GameReport<T extends GameTypes = GameTypes> extends GameSummary<T> {
  readonly seed: Seed;
  readonly replay: Replay<T>;
  /** By seat: each bot's first error, if it made one. */
  readonly faults: readonly (Fault | null)[];
}

/** Plays the bots, seated in their order, in this process. */
export async function playGame<T extends GameTypes>(
  request: GameRequest<T>,
): Promise<GameReport<T>> {
  const seed = request.seed ?? chooseSeed();
  const table = setTable(
    { ...request, seed, clock: secondsNow },
    nameBots(request.bots).map(localBot),
  );
  await table.playOut({ observer: pauseEvery(SECONDS_BETWEEN_PAUSES) });
  return { ...summarize(table.match), seed, replay: table.match.replay(), faults: table.faults };
}

export function summarize<T extends GameTypes>(match: Match<T>): GameSummary<T> {
  const players = match.outcome().map(({ result, score }, seat) => ({
    name: match.names[seat],
    result: match.over ? result : null,
    score,
  }));
  const { game, state, forfeits, conduct } = match;
  return { game: game.id, turns: state.turn, players, forfeits, stats: state.stats(conduct) };
}
