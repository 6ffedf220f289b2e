import { setImmediate } from "node:timers/promises";
import { playTurns } from "../../core/bot-seat.js";
import { secondsNow } from "./clock.js";
import type { Table } from "./deal.js";

const SECONDS_BETWEEN_PAUSES = 0.05;
/** Reading the clock on every turn would slow a quick game. */
const TURNS_BETWEEN_LOOKS = 16;

/** Plays games of bots in this process, and pauses now and then, so that Ctrl-C is heard. */
export class Runner {
  readonly #signal?: AbortSignal;
  readonly #onPause?: () => void;
  #lastPause = secondsNow();

  constructor(signal?: AbortSignal, onPause?: () => void) {
    this.#signal = signal;
    this.#onPause = onPause;
  }

  /** Says whether the game reached its end, which it does unless the signal is aborted. */
  async play({ match, bots }: Table): Promise<boolean> {
    do {
      if (secondsNow() - this.#lastPause > SECONDS_BETWEEN_PAUSES) await this.#pause();
      if (this.#signal?.aborted) return false;
      playTurns(match, bots, TURNS_BETWEEN_LOOKS);
    } while (!match.over);
    for (const bot of bots) bot?.finish();
    return true;
  }

  async #pause(): Promise<void> {
    this.#onPause?.();
    await setImmediate();
    this.#lastPause = secondsNow();
  }
}
