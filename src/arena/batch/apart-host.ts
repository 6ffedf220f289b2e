/** Plays a batch's games with a process for each bot, which serves game after game. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { type ApartEntrant, ApartGame } from "../hosting/apart-game.js";
import { refuseIfUnloadable, seatApart } from "../hosting/roster.js";
import { secondsNow } from "../play/clock.js";
import type { Deal } from "../play/deal.js";
import type { Host, PlayedGame } from "./host.js";
import type { HostedBatch } from "./orders.js";

export class ApartHost implements Host {
  readonly #entry: CatalogueEntry;
  readonly #batch: HostedBatch;
  readonly #entrants: readonly ApartEntrant[];

  constructor(entry: CatalogueEntry, batch: HostedBatch) {
    this.#entry = entry;
    this.#batch = batch;
    this.#entrants = batch.bots.map((bot) => seatApart(entry, bot, batch.limits, batch.isolate));
  }

  async play(deal: Deal, botNumbers: readonly number[]): Promise<PlayedGame> {
    const { bots, limits } = this.#batch;
    const seated = botNumbers.map((bot) => this.#entrants[bot]);
    const game = new ApartGame(
      this.#entry,
      { ...deal, deadlines: limits.deadlines, clock: secondsNow },
      seated,
    );
    await game.play();
    for (const bot of botNumbers) refuseIfUnloadable(bots[bot].source, this.#entrants[bot]);
    return game;
  }
}
