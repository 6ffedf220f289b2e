/** Which of a goal's games are played, and which show its failure: for `grade` and for Check alike. */
import { MOST_GAME_TIMES } from "../fixtures/limits.js";
import { type NumberedGame, WorstGames } from "../measure/worst-games.js";
import type { SeatRecord } from "../play/records.js";
import { isOutOfReach, type PlayedGoal } from "./judge.js";

/** A game that goes on so long, like one that a bot hangs in, is expensive to play. */
const LONG_GAME_TURNS = 2000;
const GAMES_SHOWN = 2;

export interface Attempt {
  readonly records: readonly SeatRecord[];
  /** It forfeited game after game, so slowly that the rest were not played. */
  readonly tooSlow: boolean;
  /** Worst first. */
  readonly worst: readonly NumberedGame[];
}

/** Plays one bot's game of a round. It gives nothing if the game was cut short. */
export type RoundPlayer = (
  round: number,
) => Promise<{ record: SeatRecord; seconds?: number } | undefined>;

/**
 * In order, so that where it stops does not depend on how many others play at once. The reference
 * bot's own attempt has no `reference`, and is never given up.
 */
export async function attemptGoal(
  goal: PlayedGoal,
  play: RoundPlayer,
  reference?: readonly SeatRecord[],
  gameMs = Infinity,
): Promise<Attempt> {
  const records: SeatRecord[] = [];
  const worst = new WorstGames(GAMES_SHOWN);
  let isExpensive = false;
  let spareMs = MOST_GAME_TIMES * gameMs;
  for (let round = 0; round < goal.games && spareMs > 0; round++) {
    const played = await play(round);
    if (!played) break;
    const { record, seconds = 0 } = played;
    records.push(record);
    spareMs = record.forfeit ? spareMs - seconds * 1000 : Infinity;
    // In a race, the worst game is the one that is furthest behind, on a board that counts.
    const { result = "win", turns = 0 } = reference?.[round] ?? {};
    if (result === "win" || record.forfeit)
      worst.add({ round, record: { ...record, turns: record.turns - turns } });
    isExpensive ||=
      record.forfeit !== undefined || (record.turns >= LONG_GAME_TURNS && record.result !== "win");
    if (isExpensive && reference && isOutOfReach(goal, records, reference)) break;
  }
  return { records, tooSlow: spareMs <= 0 && records.length < goal.games, worst: worst.games };
}
