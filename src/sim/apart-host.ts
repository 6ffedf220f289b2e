/** Plays a batch's games with a process for each bot, which serves game after game. */

import { secondsNow } from "../arena/play/clock.js";
import { type Deal, setTable } from "../arena/play/deal.js";
import type { Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { type HostedBot, hostBot, refuseIfUnloadable } from "../runner/roster.js";
import type { Host } from "./host.js";
import type { HostedBatch } from "./orders.js";

export class ApartHost implements Host {
  readonly #bots: readonly HostedBot[];

  constructor(entry: CatalogueEntry, batch: HostedBatch) {
    this.#bots = batch.bots.map((bot) => hostBot(entry, bot, batch));
  }

  async play(deal: Deal, botNumbers: readonly number[]): Promise<Table> {
    const seated = botNumbers.map((bot) => this.#bots[bot]);
    const table = setTable({ ...deal, clock: secondsNow }, seated);
    await table.playOut();
    seated.forEach(refuseIfUnloadable);
    return table;
  }

  async close(): Promise<void> {
    await Promise.all(this.#bots.map(({ process }) => process?.close()));
  }
}
