/** Plays a batch's rounds in a worker, and keeps of each what the command asked for. */
import type { Game } from "../../core/game.js";
import { WorstGames } from "../measure/worst-games.js";
import { type GameRecord, type RoundRecord, recordSeat } from "../play/records.js";
import { gamesOfRound } from "../play/rounds.js";
import type { Host, PlayedGame } from "./host.js";
import type { HostedBatch } from "./orders.js";

export class RoundPlayer {
  readonly #game: Game;
  readonly #batch: HostedBatch;
  readonly #botNumbers: readonly number[];
  readonly #worst: WorstGames;

  constructor(game: Game, batch: HostedBatch) {
    this.#game = game;
    this.#batch = batch;
    this.#botNumbers = batch.bots.map((_, bot) => bot);
    this.#worst = new WorstGames(batch.worstCount);
  }

  async play(host: Host, round: number): Promise<RoundRecord> {
    const { options, seed, alone, continueOnError, worstCount } = this.#batch;
    const game = this.#game;
    const unrecorded = worstCount === 0;
    const records: GameRecord[] = [];
    for (const { seated, boardNumber, rotation } of gamesOfRound(this.#botNumbers, alone, round)) {
      const deal = { game, options, seed, continueOnError, unrecorded, boardNumber, rotation };
      const played = await host.play(deal, seated);
      for (const [seat, bot] of seated.entries()) {
        const record = this.#record(played, seat);
        // A game that is not among this worker's worst cannot be among the batch's.
        if (bot === 0 && !unrecorded && this.#worst.add({ round, record })) {
          record.replay = played.match.replay();
        }
        records[bot] = record;
      }
    }
    return { round, records };
  }

  #record({ match, faults, log }: PlayedGame, seat: number): GameRecord {
    const record = recordSeat(match, seat, faults[seat]);
    const lines = log.filter((line) => line.seat === seat);
    if (lines.length > 0) record.printed = true;
    if (lines.length > 0 && this.#batch.keepLogs) record.log = lines;
    return record;
  }
}
