/** Many games, from code. */
import { setImmediate } from "node:timers/promises";
import { checkInteger } from "../core/checks.js";
import type { GameTypes } from "../core/game.js";
import type { Seed } from "../core/random.js";
import { playBots } from "./deal.js";
import { nameBots } from "./lineup.js";
import type { GameRequest } from "./play-game.js";
import { chooseSeed } from "./seed.js";
import { type PlayerReport, Tally } from "./tally.js";

const MAX_GAMES = 1_000_000_000;
/** How long games may run before signals and other work get their turn. */
const BREATH_MS = 50;

export interface SimulationRequest<T extends GameTypes = GameTypes> extends GameRequest<T> {
  /** How many games each bot plays. A duel on one board from both seats is two. */
  readonly games: number;
  /** Each bot plays the same boards alone, as it always does in a game for one. */
  readonly solo?: boolean;
  readonly onProgress?: (gamesPlayed: number) => void;
  /** Ends the batch early. The report then covers the games that were played. */
  readonly signal?: AbortSignal;
}

export interface SimulationReport {
  readonly game: string;
  readonly games: number;
  readonly seed: Seed;
  /** In the order of `bots`. */
  readonly players: readonly PlayerReport[];
}

export async function simulate<T extends GameTypes>(
  request: SimulationRequest<T>,
): Promise<SimulationReport> {
  const {
    game,
    options,
    continueOnError,
    games,
    onProgress,
    signal,
    seed = chooseSeed(),
  } = request;
  checkInteger("--games", games, 1, MAX_GAMES);
  const bots = nameBots(request.bots).map((bot) => ({ ...bot, tally: new Tally(bot.name) }));
  const groups = request.solo || !game.contest ? bots.map((bot) => [bot]) : [bots];

  let played = 0;
  let lastBreath = performance.now();
  while (played < games && !signal?.aborted) {
    for (const group of groups) {
      // Each board is played once from every rotation of the seats.
      const boardNumber = Math.floor(played / group.length);
      const rotation = played % group.length;
      const seated = [...group.slice(rotation), ...group.slice(0, rotation)];
      const match = playBots(
        { game, options, continueOnError, seed, boardNumber, rotation },
        seated,
      );
      for (const { tally } of seated) tally.add(match);
    }
    played++;
    if (performance.now() - lastBreath > BREATH_MS) {
      onProgress?.(played);
      await setImmediate();
      lastBreath = performance.now();
    }
  }
  onProgress?.(played);
  return { game: game.id, games: played, seed, players: bots.map(({ tally }) => tally.report()) };
}
