/** Plays the rounds that `sim` orders. Users' bots run here or below, and never in the command. */

import { secondsNow } from "../arena/play/clock.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { InputError } from "../core/errors.js";
import { describeError } from "../core/faults.js";
import { findEntry } from "../games/index.js";
import { ApartHost } from "./apart-host.js";
import { tuneCollector } from "./collector.js";
import type { Host } from "./host.js";
import { Journal } from "./journal.js";
import type { HostedBatch, Notice, Order, Span } from "./orders.js";
import { RoundPlayer } from "./round-player.js";
import { TogetherHost } from "./together-host.js";

const SECONDS_BETWEEN_BEATS = 0.1;
const SECONDS_BETWEEN_WRITES = 0.01;

class Worker {
  readonly #entry: CatalogueEntry;
  readonly #batch: HostedBatch;
  readonly #rounds: RoundPlayer;
  readonly #journal: Journal;
  #host?: Host;
  #closing = false;

  constructor({ batch, journal, apart }: Order & { type: "batch" }) {
    this.#entry = findEntry(batch.gameId);
    this.#batch = batch;
    this.#rounds = new RoundPlayer(this.#entry.game, batch);
    const builtInsOnly = batch.bots.every(({ source }) => source.kind === "built-in");
    this.#journal = new Journal(journal, builtInsOnly ? SECONDS_BETWEEN_WRITES : 0);
    if (apart) this.#host = new ApartHost(this.#entry, batch);
  }

  async play({ from, count }: Span): Promise<void> {
    this.#host ??= await TogetherHost.create(this.#entry, this.#batch.bots, beat);
    for (let round = from; round < from + count; round++) {
      const record = await this.#rounds.play(this.#host, round);
      // A bot that was told to exit has not forfeited.
      if (this.#closing) return;
      this.#journal.add(record);
    }
    this.#journal.flush();
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#host?.close?.();
  }
}

let lastBeat = -Infinity;

function beat(): void {
  if (secondsNow() - lastBeat < SECONDS_BETWEEN_BEATS) return;
  lastBeat = secondsNow();
  tell({ type: "alive" });
}

function tell(notice: Notice): void {
  if (process.connected) process.send?.(notice);
}

let worker: Worker | undefined;

tuneCollector();
process.on("disconnect", async () => {
  await worker?.close();
  process.exit();
});
process.on("message", async (order: Order) => {
  try {
    tell({ type: "alive" });
    if (order.type === "batch") worker = new Worker(order);
    else await worker?.play(order.span).then(() => tell({ type: "done" }));
  } catch (error) {
    const badInput = error instanceof InputError;
    tell({
      type: "failed",
      message: badInput ? error.message : describeError(error).problem,
      badInput,
    });
  }
});
