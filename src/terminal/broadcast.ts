/** A game for an audience: bots at play, or a match that is already over. */
import { setImmediate } from "node:timers/promises";
import { secondsNow } from "../arena/play/clock.js";
import type { LiveGame } from "../arena/play/live-game.js";
import type { Match } from "../core/match.js";
import { waitUnless } from "./leaving.js";

/** A long game is sped up to take about this long. */
const LONGEST_SHOW_MS = 60_000;
const SECONDS_BETWEEN_PAUSES = 0.02;
const NOTICEABLE_WAIT_MS = 300;
const PLAYING_ON = "The bots play on, so that the whole game is saved. Ctrl-C saves it as it is.\n";

export interface Broadcast extends Pick<LiveGame, "match" | "log" | "faults"> {
  /** No more turns will come. Reading it throws whatever error stopped the game. */
  readonly ended: boolean;
  /** On the clock of the human who played it. */
  readonly seconds?: number;
}

export function recording(match: Match, seconds?: number): Broadcast {
  return { match, log: [], faults: [], ended: true, seconds };
}

/** The time between frames, unless the user chooses one. */
export function naturalDelay({ match }: Broadcast, frameDelayMs: number): number {
  return Math.min(frameDelayMs, LONGEST_SHOW_MS / match.state.turn);
}

/** The bots play as fast as they can, and the audience follows at its own pace. */
export class LiveBroadcast implements Broadcast {
  /** Resolves when `ended` turns true. */
  readonly #ending: Promise<void>;
  readonly #game: LiveGame;
  #ended = false;
  #stopped = false;
  #failure?: { error: unknown };

  constructor(game: LiveGame) {
    this.#game = game;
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

  get log(): LiveGame["log"] {
    return this.#game.log;
  }

  get faults(): LiveGame["faults"] {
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
    this.#stopped = true;
  }

  async #play(): Promise<void> {
    let lastPause = -Infinity;
    while (!this.match.over) {
      // Bots in this process never wait for anything, so keys and frames need a pause.
      if (secondsNow() - lastPause > SECONDS_BETWEEN_PAUSES) {
        await setImmediate();
        lastPause = secondsNow();
      }
      if (this.#stopped) return;
      await this.#game.playTurn();
    }
    if (!this.#stopped) await this.#game.finish();
  }
}
