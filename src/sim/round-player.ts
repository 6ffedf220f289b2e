/** Plays a batch's rounds in a worker, and keeps of each what the command asked for. */

import { lossesToJudge } from "../arena/measure/avoidable-losses.js";
import { isSampled, LONGEST_SAMPLED } from "../arena/measure/turn-use.js";
import { WorstGames } from "../arena/measure/worst-games.js";
import { type RoundRecord, recordSeat, type SeatRecord } from "../arena/play/records.js";
import { type Appearance, playRound } from "../arena/play/rounds.js";
import type { Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { BatchHost } from "../runner/batch-host.js";
import type { HostedBatch } from "./messages.js";

export class RoundPlayer {
  readonly #entry: CatalogueEntry;
  readonly #host: BatchHost;
  readonly #batch: HostedBatch;
  readonly #worst: WorstGames;
  /** By bot: how many more of its losses need a verdict. */
  readonly #lossesToJudge: number[];

  constructor(entry: CatalogueEntry, batch: HostedBatch, host: BatchHost) {
    this.#entry = entry;
    this.#host = host;
    this.#batch = batch;
    this.#worst = new WorstGames(batch.worstCount);
    this.#lossesToJudge = batch.lineup.bots.map(() => lossesToJudge(batch.worstCount));
  }

  async play(round: number): Promise<RoundRecord> {
    const { lineup, boards, seed, continueOnError, worstCount, sampling } = this.#batch;
    const { game } = this.#entry;
    const sampled = sampling !== undefined && isSampled(lineup, round, sampling);
    const unrecorded = worstCount === 0 && !sampled;
    const appearances =
      (await playRound(lineup, round, ({ seated, boardNumber, rotation }) => {
        const options = boards[boardNumber % boards.length];
        const deal = { game, options, seed, continueOnError, unrecorded, boardNumber, rotation };
        return this.#host.play(deal, seated);
      })) ?? [];
    const records = appearances.map((appearance, bot) => this.#record(appearance, bot));
    // A game that is not among this worker's worst cannot be among the batch's.
    if (worstCount > 0 && this.#worst.add({ round, record: records[0] })) {
      records[0].replay = appearances[0].played.match.replay();
    }
    if (sampled) this.#countTurns(appearances, records);
    return { round, records };
  }

  /** Here the engine is warm, and sending a replay to the command would cost as much again. */
  #countTurns(appearances: readonly Appearance<Table>[], records: readonly SeatRecord[]): void {
    for (const [bot, { played }] of appearances.entries()) {
      if (played.match.state.turn > LONGEST_SAMPLED) continue;
      const shared = played === appearances[0].played ? records[0].turnUses : undefined;
      records[bot].turnUses = shared ?? this.#entry.reviewer?.countTurns?.(played.match.replay());
    }
  }

  #record(appearance: Appearance<Table>, bot: number): SeatRecord {
    const record = recordSeat(appearance);
    const lines = appearance.played.match.notes.logs.filter(({ seat }) => seat === record.seat);
    if (lines.length > 0) record.printed = true;
    if (lines.length > 0 && this.#batch.keepLogs) record.log = lines;
    if (record.result === "loss" && this.#lossesToJudge[bot] > 0) {
      record.lossCause = this.#entry.reviewer?.judgeLoss?.(appearance.played.match.state);
      if (record.lossCause) this.#lossesToJudge[bot]--;
    }
    return record;
  }
}
