/** Plays one bot's games for one goal: those that `sim` would, but none that the journal has. */

import manifest from "../../../package.json" with { type: "json" };
import type { PlayedGame } from "../../arena/fixtures/types.js";
import { WorstGames } from "../../arena/measure/worst-games.js";
import { withDistinctNames } from "../../arena/play/lineup.js";
import type { SeatRecord } from "../../arena/play/records.js";
import { seatRecordOf } from "../../arena/play/records.js";
import { playRound, type Seating } from "../../arena/play/rounds.js";
import { isOutOfReach } from "../../arena/scheme/judge.js";
import { idOf } from "../../bots/parcel.js";
import { InputError, quote } from "../../core/errors.js";
import { hashOf } from "../../files/hash.js";
import type { Runner } from "../../runner/runner.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import type { Journal } from "../marks/journal.js";
import type { Contestant, Goal } from "./goal.js";

/** A game that goes on so long, like one that a bot hangs in, is expensive to play. */
const LONG_GAME_TURNS = 2000;
/** A bot that has forfeited every game so far may use the time of so many games, and no more. */
const MOST_GAME_TIMES = 3;
const GAMES_SHOWN = 2;
/** The teacher may have installed the package since, and such a game is soon played again. */
const LACKED_PACKAGE = /\b(ModuleNotFoundError|ImportError)\b/;

export interface Playing {
  readonly runner: Runner;
  readonly journal: Journal;
  readonly sandbox?: Sandbox;
  readonly signal: AbortSignal;
  /** Told of games that are over, or that need not be played. */
  advance(games: number): void;
  /** Told of a game under way. */
  waitFor<T>(name: string, game: Promise<T>): Promise<T>;
}

export interface Attempt {
  readonly records: readonly SeatRecord[];
  /** It forfeited game after game, so slowly that the rest were not played. */
  readonly tooSlow: boolean;
  /** Worst first. The journal has each under its key. */
  readonly worst: readonly {
    readonly round: number;
    readonly seat: number;
    readonly key: string;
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
  const keys: string[] = [];
  const worst = new WorstGames(GAMES_SHOWN);
  let isExpensive = false;
  let spareMs = MOST_GAME_TIMES * (goal.rules.gameMs ?? Infinity);
  for (let round = 0; round < goal.games && spareMs > 0; round++) {
    const parts = await playRound({ bots: [bot], rivals }, round, (seating) =>
      playing.waitFor(contestant.name, playOnce(playing, goal, seating)),
    );
    if (!parts) break;
    const [{ played, seat }] = parts;
    checkOpponents(goal, played.game, seat);
    const record = seatRecordOf(played.game.result, seat);
    records.push(record);
    keys.push(played.key);
    spareMs = record.forfeit ? spareMs - played.game.result.results[seat].seconds * 1000 : Infinity;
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
    worst: worst.games.map(({ round, record }) => ({ round, seat: record.seat, key: keys[round] })),
  };
}

/** An opponent that fails would hand the student a win. */
function checkOpponents(goal: Goal, { result, record }: PlayedGame, ownSeat: number): void {
  for (const [seat, { forfeit }] of result.results.entries()) {
    const failure = forfeit?.reason ?? record.errors[seat]?.trim().split("\n").at(-1);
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

async function playOnce(
  { runner, journal, sandbox, signal, advance }: Playing,
  { rules }: Goal,
  { seated, boardNumber, rotation }: Seating<Contestant>,
): Promise<{ key: string; game: PlayedGame } | undefined> {
  if (signal.aborted) return undefined;
  const fixture = { board: boardNumber, rotation, seats: seated.map(({ name }) => name) };
  const parcels = seated.map(({ parcel }) => parcel);
  const key = hashOf([manifest.version, rules, fixture, parcels.map(idOf), !!sandbox]);
  const saved = journal.read<PlayedGame>(key);
  const stands = saved && !saved.record.errors.some((error) => LACKED_PACKAGE.test(error ?? ""));
  const game = stands ? saved : await runner.play(rules, fixture, parcels);
  // A bot may have been stopped by the same Ctrl-C, and that is no forfeit.
  if (signal.aborted) return undefined;
  if (!stands) journal.write(key, game);
  advance(1);
  return { key, game };
}
