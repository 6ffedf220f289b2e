/** Plays the rounds that `sim` asks for. Users' bots run here or below, and never in the command. */

import { openSync, writeSync } from "node:fs";
import { secondsNow } from "../arena/play/clock.js";
import type { RoundRecord } from "../arena/play/records.js";
import { InputError } from "../core/errors.js";
import { describeError } from "../core/faults.js";
import { findEntry } from "../games/index.js";
import { BatchHost } from "../runner/batch-host.js";
import { tuneCollector } from "./collector.js";
import { type Reply, SECONDS_PER_SPAN, type Span, type WorkerSetup } from "./messages.js";
import { RoundPlayer } from "./round-player.js";

const SECONDS_BETWEEN_BEATS = 0.1;
/** After so many rounds, realms are checked only after each span, since a check costs several games. */
const ROUNDS_CHECKED_ONE_BY_ONE = 32;

class Worker {
  readonly host: BatchHost;
  readonly #rounds: RoundPlayer;
  readonly #progressFile?: number;
  /** A bot that is apart may think for long, and Ctrl-C must then lose no round that has ended. */
  readonly #longestSeconds: number;
  #roundsPlayed = 0;

  constructor({ batch, apart, progressFile }: WorkerSetup) {
    const entry = findEntry(batch.gameId);
    this.host = new BatchHost(entry, batch.bots, { ...batch, apart, onAlive: beat });
    this.#rounds = new RoundPlayer(entry, batch, this.host);
    this.#longestSeconds = apart ? 0 : 2 * SECONDS_PER_SPAN;
    if (progressFile) this.#progressFile = openSync(progressFile, "r+");
  }

  /** It stops short if the rounds are much slower than the last, so that progress still shows. */
  async play(span: Span): Promise<RoundRecord[]> {
    const rounds: RoundRecord[] = [];
    const deadline = secondsNow() + this.#longestSeconds;
    for (let round = span.from, isLast = false; !isLast; round++) {
      if (this.#progressFile) writeSync(this.#progressFile, `${round}\n`, 0);
      rounds.push(await this.#rounds.play(round));
      isLast = round + 1 === span.to || secondsNow() > deadline;
      const isChecked = this.#roundsPlayed++ < ROUNDS_CHECKED_ONE_BY_ONE || isLast;
      if (isChecked && this.host.leftMarks()) return this.play(span);
    }
    return rounds;
  }
}

let lastBeat = -Infinity;

function beat(): void {
  if (secondsNow() - lastBeat < SECONDS_BETWEEN_BEATS) return;
  lastBeat = secondsNow();
  tell({ type: "alive" });
}

function tell(reply: Reply): void {
  if (process.connected) process.send?.(reply);
}

let worker: Worker | undefined;

tuneCollector();
// A bot's stray promise belongs to no turn, and must not end another bot's game.
process.on("unhandledRejection", () => {});
process.on("disconnect", async () => {
  await worker?.host.close();
  process.exit();
});
process.on("message", async (message: WorkerSetup | Span) => {
  try {
    tell({ type: "alive" });
    if ("batch" in message) worker = new Worker(message);
    else if (worker) tell({ type: "done", rounds: await worker.play(message) });
  } catch (error) {
    const badInput = error instanceof InputError;
    tell({
      type: "failed",
      message: badInput ? error.message : describeError(error).problem,
      badInput,
    });
  }
});
