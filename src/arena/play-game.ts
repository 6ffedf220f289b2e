/** One game, from code. */
import type { Game, GameTypes, Result } from "../core/game.js";
import type { Match } from "../core/match.js";
import type { Seed } from "../core/random.js";
import type { Forfeit, Replay } from "../core/replay.js";
import { playBots, secondsNow } from "./deal.js";
import { type Bot, nameBots } from "./lineup.js";
import { chooseSeed } from "./seed.js";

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
}

/** Plays the bots, seated in their order, in this process. */
export function playGame<T extends GameTypes>(request: GameRequest<T>): GameReport<T> {
  const seed = request.seed ?? chooseSeed();
  const match = playBots({ ...request, seed, clock: secondsNow }, nameBots(request.bots));
  return { ...summarize(match), seed, replay: match.replay() };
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
