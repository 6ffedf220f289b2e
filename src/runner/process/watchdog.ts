import type { Stopwatch } from "./meter.js";

interface Wait {
  readonly limitMs: number;
  readonly stopwatch: Stopwatch;
  readonly onPassed: () => void;
}

/** A limit on one wait after another. Most waits are over at once, so they share a timer. */
export class Watchdog {
  readonly #clock: { stopwatch(): Stopwatch };
  #wait?: Wait;
  #timer?: NodeJS.Timeout;
  #timerDue = Infinity;

  /** The time is that of `clock`, such as a process's meter. */
  constructor(clock: { stopwatch(): Stopwatch }) {
    this.#clock = clock;
  }

  /** Takes the place of any earlier wait. */
  watch(limitMs: number, onPassed: () => void): Stopwatch {
    this.#wait = { limitMs, onPassed, stopwatch: this.#clock.stopwatch() };
    this.#lookWithin(limitMs);
    return this.#wait.stopwatch;
  }

  stop(): void {
    this.#wait = undefined;
  }

  #lookWithin(ms: number): void {
    const due = performance.now() + ms;
    if (due >= this.#timerDue) return;
    clearTimeout(this.#timer);
    this.#timerDue = due;
    // An answer that is waiting in the pipe is read before an immediate runs.
    this.#timer = setTimeout(() => setImmediate(() => this.#look()), ms).unref();
  }

  #look(): void {
    const wait = this.#wait;
    this.#timerDue = Infinity;
    if (!wait) return;
    const leftMs = wait.limitMs - wait.stopwatch();
    if (leftMs > 0) {
      this.#lookWithin(leftMs);
    } else {
      this.stop();
      wait.onPassed();
    }
  }
}
