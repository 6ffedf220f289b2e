/** A timer that fires this late shows that the machine, and so perhaps the bot, stood still. */
const STALL_MS = 20;

/** A deadline that never blames a bot for its host's delay. Returns a function that cancels it. */
export function setDeadline(ms: number, onPassed: () => void): () => void {
  const due = performance.now() + ms;
  let cancelled = false;
  // An answer that is waiting in the pipe is read before an immediate runs.
  const judge = (): void => void setImmediate(() => cancelled || onPassed());
  let timer = setTimeout(() => {
    const stall = performance.now() - due;
    if (stall > STALL_MS) timer = setTimeout(judge, Math.min(stall, ms));
    else judge();
  }, ms);
  // What is waited for keeps this process alive. The deadline of a game that was left must not.
  timer.unref();
  return () => {
    cancelled = true;
    clearTimeout(timer);
  };
}

/** A deadline for one wait after another. Most waits are over at once, so they share a timer. */
export class Watchdog {
  #due = Infinity;
  #onPassed?: () => void;
  #timer?: { readonly due: number; readonly cancel: () => void };

  /** Takes the place of any earlier wait. */
  watch(ms: number, onPassed: () => void): void {
    this.#due = performance.now() + ms;
    this.#onPassed = onPassed;
    if ((this.#timer?.due ?? Infinity) > this.#due) this.#setTimer();
  }

  /** Ends the wait. The timer runs on, for the next one. */
  relax(): void {
    this.#onPassed = undefined;
  }

  stop(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
  }

  #setTimer(): void {
    this.stop();
    const due = this.#due;
    if (due === Infinity) return;
    const cancel = setDeadline(Math.max(0, due - performance.now()), () => {
      this.#timer = undefined;
      if (this.#due === due) this.#onPassed?.();
      else if (this.#onPassed) this.#setTimer();
    });
    this.#timer = { due, cancel };
  }
}
