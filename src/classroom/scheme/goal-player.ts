/** Plays one bot's games for one goal: those that `sim` would, but none that the store has. */

import type { Fixture, GameResult, ReplayAndLogs } from "../../arena/fixtures/types.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import type { SeatRecord } from "../../arena/play/records.js";
import { seatRecordOf } from "../../arena/play/records.js";
import { playRound, type Seating, seatGame } from "../../arena/play/rounds.js";
import { type Attempt, attemptGoal, type RoundPlayer } from "../../arena/scheme/attempt.js";
import type { BotPackage } from "../../bots/package.js";
import { InputError, quote } from "../../core/errors.js";
import { findEarlierGame } from "../../store/format-1.js";
import { type GameContext, playOnce, readRecord } from "../../store/games.js";
import type { Store } from "../../store/store.js";
import type { Contestant, Goal } from "./goal.js";

export interface Playing extends GameContext {
  /** Told of games that are over, or that need not be played. */
  advance(games: number): void;
  /** Told of a game under way. */
  waitFor<T>(name: string, game: Promise<T>): Promise<T>;
}

export interface StoredAttempt extends Attempt {
  /** By round, each game's id in the store. */
  readonly ids: readonly number[];
}

export async function playGoal(
  playing: Playing,
  goal: Goal,
  contestant: Contestant,
  reference?: readonly SeatRecord[],
): Promise<StoredAttempt> {
  const [bot, ...opponents] = withDistinctNames([contestant, ...goal.opponents]);
  const lineup = { bots: [bot], opponents, groupSizes: goal.groupSizes };
  const ids: number[] = [];
  const play: RoundPlayer = async (round) => {
    const parts = await playRound(lineup, round, (seating) =>
      playing.waitFor(contestant.name, playOnce(playing, goal.rules, ...gameOf(seating))),
    );
    if (!parts) return undefined;
    const [{ played, seat }] = parts;
    checkOpponents(goal, played, readRecord(playing.store, played.id), seat);
    ids.push(played.id);
    playing.advance(1);
    return { record: seatRecordOf(played, seat), seconds: played.results[seat].seconds };
  };
  const attempt = await attemptGoal(goal, play, reference, goal.rules.gameMs);
  playing.advance(goal.games - ids.length);
  return { ...attempt, ids };
}

/** An opponent that fails would hand the student a win. */
function checkOpponents(
  goal: Goal,
  result: GameResult,
  record: ReplayAndLogs,
  ownSeat: number,
): void {
  for (const [seat, { forfeit }] of result.results.entries()) {
    const failure = forfeit?.reason ?? record.errors[seat]?.replace(/^(Traceback|\s).*\n?/gm, "");
    if (seat === ownSeat || !failure) continue;
    throw new InputError(
      `${goal.scheme}: the goal ${quote(goal.name)}: the opponent ${result.seats[seat]} failed against ${result.seats[ownSeat]} (${failure.split("\n")[0]}); fix it, and mark again`,
    );
  }
}

/** Whether a database of format 1 has a game of one of these bots for one of these goals. */
export function wasMarkedEarlier(
  store: Store,
  goals: readonly Goal[],
  bots: readonly Contestant[],
): boolean {
  return goals.some(({ rules, opponents }) =>
    bots.some((bot) =>
      findEarlierGame(store, rules, ...gameOf(seatGame(withDistinctNames([bot, ...opponents]), 0))),
    ),
  );
}

function gameOf({ seated, boardNumber, rotation }: Seating<Contestant>): [Fixture, BotPackage[]] {
  const fixture = { board: boardNumber, rotation, seats: seated.map(({ name }) => name) };
  return [fixture, seated.map(({ source }) => source)];
}
