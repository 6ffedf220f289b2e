/**
 * A site is shown to the whole class, so by default it holds no text that came from a bot. An error's
 * message counts as such: it may quote the bot's source.
 */
import type { GameResult, ReplayAndLogs } from "../../arena/fixtures/types.js";
import { formatReplay, parseReplay } from "../../core/replay.js";
import type { Tournament } from "../types.js";

/** The first that matches a forfeit's reason takes its place. */
const KINDS_OF_FORFEIT: readonly [RegExp, string][] = [
  [/^the game took longer/, "the game took too long"],
  [/^[\w-]+ failed: the bot ran out of memory/, "the bot ran out of memory"],
  [/^[\w-]+ failed: the bot (gave no answer|was not ready)/, "the bot gave no answer in time"],
  [/^[\w-]+ failed: the bot (exited|was ended)/, "the bot's program ended"],
  [/^start-up failed/, "the bot did not start"],
  [/^preprocessing failed/, "an error in the bot's preprocessing"],
  [/^postprocessing failed/, "an error in the bot's postprocessing"],
];

function withKindOnly<Forfeit extends { readonly reason: string }>(forfeit: Forfeit): Forfeit {
  const kind = KINDS_OF_FORFEIT.find(([pattern]) => pattern.test(forfeit.reason));
  return { ...forfeit, reason: kind?.[1] ?? "an error in the bot, or a move that is not legal" };
}

export function tournamentWithoutLogs({ bots, games, ...rest }: Tournament): Tournament {
  return {
    ...rest,
    bots: bots.map((bot) => ({ ...bot, problem: bot.problem && "It does not start." })),
    games: new Map([...games].map(([key, game]) => [key, gameWithoutLogs(game)])),
  };
}

export function gameWithoutLogs<Game extends GameResult>(game: Game): Game {
  const results = game.results.map((seat) => ({
    ...seat,
    forfeit: seat.forfeit && withKindOnly(seat.forfeit),
  }));
  return { ...game, results };
}

export function recordWithoutLogs(record: ReplayAndLogs): ReplayAndLogs {
  const { logs, drawings, ...replay } = parseReplay(record.replay);
  const forfeits = replay.forfeits.map(withKindOnly);
  return { replay: formatReplay({ ...replay, forfeits }), log: [], errors: [] };
}
