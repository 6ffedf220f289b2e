/** A game for an audience: bots at play, or a match that is already over. */
import { setImmediate } from "node:timers/promises";
import { pauseEvery } from "../arena/play/pauses.js";
import type { Table } from "../arena/play/table.js";
import type { Match } from "../core/match.js";
import { waitUnless } from "./quit-signals.js";

/** A long game is sped up to take about this long. */
const LONGEST_SHOW_MS = 60_000;
const SECONDS_BETWEEN_PAUSES = 0.02;
const NOTICEABLE_WAIT_MS = 300;
const PLAYING_ON = "The bots play on, so that the whole game is saved. Ctrl-C saves it as it is.\n";

export interface Broadcast extends Pick<Table, "match" | "faults"> {
  /** No more turns will come. Reading it throws whatever error stopped the game. */
  readonly ended: boolean;
  /** The turns that a saved game had when these bots took it over. */
  readonly takenOverAt?: number;
  /** On the clock of the human who played it. */
  readonly seconds?: number;
}

export function recording(match: Match, seconds?: number): Broadcast {
  return { match, faults: [], ended: true, seconds };
}

/** The time between frames, unless the user chooses one. */
export function naturalDelay({ match }: Broadcast, frameDelayMs: number): number {
  return Math.min(frameDelayMs, LONGEST_SHOW_MS / match.state.turn);
}

/** The bots play as fast as they can, and the audience follows at its own pace. */
export class LiveBroadcast implements Broadcast {
  readonly takenOverAt: number;
  /** Resolves when `ended` turns true. */
  readonly #ending: Promise<void>;
  readonly #game: Table;
  #ended = false;
  readonly #stopping = new AbortController();
  #failure?: { error: unknown };

  constructor(game: Table) {
    this.#game = game;
    this.takenOverAt = game.match.state.turn;
    this.#ending = this.#play()
      .catch((error: unknown) => {
        this.#failure = { error };
      })
      .finally(() => {
        this.#ended = true;
      });
  }

  get match(): Match {
    return this.#game.match;
  }

  get faults(): Table["faults"] {
    return this.#game.faults;
  }

  get ended(): boolean {
    if (this.#failure) throw this.#failure.error;
    return this.#ended;
  }

  /** Lets the bots end a game that the audience has left, so that all of it can be saved. */
  async playOn(interrupted: AbortSignal): Promise<void> {
    const explain = setTimeout(() => process.stderr.write(PLAYING_ON), NOTICEABLE_WAIT_MS);
    await waitUnless(interrupted, this.#ending);
    clearTimeout(explain);
  }

  /** No further turn is asked for. One that is under way is not waited for. */
  stop(): void {
    this.#stopping.abort();
  }

  async #play(): Promise<void> {
    const { signal } = this.#stopping;
    // The first frame comes before the first turn.
    await setImmediate();
    await this.#game.play({ observer: pauseEvery(SECONDS_BETWEEN_PAUSES), signal });
    if (!signal.aborted) await this.#game.finish();
  }
}
