/** Plays one bot's games for one goal: those that `sim` would, but none that the store has. */

import { MOST_GAME_TIMES } from "../../arena/fixtures/limits.js";
import type { Fixture, GameResult, ReplayAndLogs } from "../../arena/fixtures/types.js";
import { WorstGames } from "../../arena/measure/worst-games.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import type { SeatRecord } from "../../arena/play/records.js";
import { seatRecordOf } from "../../arena/play/records.js";
import { playRound, type Seating, seatGame } from "../../arena/play/rounds.js";
import { isOutOfReach } from "../../arena/scheme/judge.js";
import type { BotPackage } from "../../bots/package.js";
import { InputError, quote } from "../../core/errors.js";
import { findEarlierGame } from "../../store/format-1.js";
import { type GameContext, playOnce, readRecord } from "../../store/games.js";
import type { Store } from "../../store/store.js";
import type { Contestant, Goal } from "./goal.js";

/** A game that goes on so long, like one that a bot hangs in, is expensive to play. */
const LONG_GAME_TURNS = 2000;
const GAMES_SHOWN = 2;

export interface Playing extends GameContext {
  /** Told of games that are over, or that need not be played. */
  advance(games: number): void;
  /** Told of a game under way. */
  waitFor<T>(name: string, game: Promise<T>): Promise<T>;
}

export interface Attempt {
  readonly records: readonly SeatRecord[];
  /** It forfeited game after game, so slowly that the rest were not played. */
  readonly tooSlow: boolean;
  /** Worst first, each with its id in the store. */
  readonly worst: readonly {
    readonly round: number;
    readonly seat: number;
    readonly id: number;
  }[];
}

/** In order, so that where it stops does not depend on how many others play at once. */
export async function playGoal(
  playing: Playing,
  goal: Goal,
  contestant: Contestant,
  reference?: readonly SeatRecord[],
): Promise<Attempt> {
  const [bot, ...rivals] = withDistinctNames([contestant, ...goal.rivals]);
  const records: SeatRecord[] = [];
  const ids: number[] = [];
  const worst = new WorstGames(GAMES_SHOWN);
  let isExpensive = false;
  let spareMs = MOST_GAME_TIMES * (goal.rules.gameMs ?? Infinity);
  for (let round = 0; round < goal.games && spareMs > 0; round++) {
    const parts = await playRound(
      { bots: [bot], rivals, groupSizes: goal.groupSizes },
      round,
      (seating) =>
        playing.waitFor(contestant.name, playOnce(playing, goal.rules, ...gameOf(seating))),
    );
    if (!parts) break;
    const [{ played, seat }] = parts;
    checkOpponents(goal, played, readRecord(playing.store, played.id), seat);
    const record = seatRecordOf(played, seat);
    records.push(record);
    ids.push(played.id);
    playing.advance(1);
    spareMs = record.forfeit ? spareMs - played.results[seat].seconds * 1000 : Infinity;
    worst.add({
      round,
      record: reference?.[round] ? relativeTo(record, reference[round]) : record,
    });
    isExpensive ||=
      record.forfeit !== undefined || (record.turns >= LONG_GAME_TURNS && record.result !== "win");
    if (isExpensive && reference && isOutOfReach(goal, records, reference)) break;
  }
  playing.advance(goal.games - records.length);
  return {
    records,
    tooSlow: spareMs <= 0 && records.length < goal.games,
    worst: worst.games.map(({ round, record }) => ({ round, seat: record.seat, id: ids[round] })),
  };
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

/** In a race, the worst game is not the longest, but the one that is furthest behind. */
function relativeTo(record: SeatRecord, reference: SeatRecord): SeatRecord {
  return { ...record, turns: record.turns - reference.turns };
}

/** Whether a database of format 1 has a game of one of these bots for one of these goals. */
export function wasMarkedEarlier(
  store: Store,
  goals: readonly Goal[],
  bots: readonly Contestant[],
): boolean {
  return goals.some(({ rules, rivals }) =>
    bots.some((bot) =>
      findEarlierGame(store, rules, ...gameOf(seatGame(withDistinctNames([bot, ...rivals]), 0))),
    ),
  );
}

function gameOf({ seated, boardNumber, rotation }: Seating<Contestant>): [Fixture, BotPackage[]] {
  const fixture = { board: boardNumber, rotation, seats: seated.map(({ name }) => name) };
  return [fixture, seated.map(({ source }) => source)];
}
