/** Many games, from code. */
import type { GameTypes } from "../../core/game.js";
import { BatchTally, type SimulationReport } from "../measure/batch-tally.js";
import { type Deal, setTable } from "./deal.js";
import { type NamedBot, nameBots } from "./lineup.js";
import type { GameRequest } from "./play-game.js";
import { type GameRecord, recordSeat } from "./records.js";
import { gamesOfRound, type Seating } from "./rounds.js";
import { Runner } from "./runner.js";
import { chooseSeed } from "./seed.js";

export type { SimulationReport };

export interface SimulationRequest<T extends GameTypes = GameTypes> extends GameRequest<T> {
  /** How many games each bot plays. A duel on one board from both seats is two. */
  readonly games: number;
  /** Each bot plays the same boards alone, as it always does in a game for one. */
  readonly solo?: boolean;
  readonly onProgress?: (gamesPlayed: number) => void;
  /** Ends the batch early. The report then covers the games that were played. */
  readonly signal?: AbortSignal;
}

/** Plays the bots in this process. */
export async function simulate<T extends GameTypes>(
  request: SimulationRequest<T>,
): Promise<SimulationReport> {
  const { game, options, continueOnError, games, solo, onProgress, signal } = request;
  const seed = request.seed ?? chooseSeed();
  const bots: NamedBot[] = nameBots(request.bots);
  const tally = new BatchTally({ game, bots, games, seed, solo });
  const runner = new Runner(signal, () => onProgress?.(tally.played));
  const deal = { game, options, continueOnError, seed, unrecorded: true };

  for (let round = 0; !tally.done; round++) {
    const records = await playRound(deal, bots, gamesOfRound(bots, tally.alone, round), runner);
    if (!records) break;
    tally.add({ round, records });
  }
  onProgress?.(tally.played);
  return tally.report();
}

/** A record for each bot, or nothing if the round was cut short. */
async function playRound(
  deal: Deal,
  bots: readonly NamedBot[],
  games: readonly Seating<NamedBot>[],
  runner: Runner,
): Promise<GameRecord[] | undefined> {
  const records: GameRecord[] = [];
  for (const { seated, boardNumber, rotation } of games) {
    const table = setTable({ ...deal, boardNumber, rotation }, seated);
    if (!(await runner.play(table))) return undefined;
    for (const [seat, bot] of seated.entries()) {
      records[bots.indexOf(bot)] = recordSeat(table.match, seat, table.bots[seat]?.firstFault);
    }
  }
  return records;
}
