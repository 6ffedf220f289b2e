/** The ways in which a user leaves a game before its end. None of them may lose the game. */
import { constants } from "node:os";

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const SIGNAL_STATUS_BASE = 128;

let current: QuitSignals | undefined;

export class QuitSignals {
  readonly #left = new AbortController();
  readonly #interrupted = new AbortController();

  /** The user has seen enough, for any reason. */
  get left(): AbortSignal {
    return this.#left.signal;
  }

  /** The user will not wait for anything more: Ctrl-C, or a signal. */
  get interrupted(): AbortSignal {
    return this.#interrupted.signal;
  }

  quit(): void {
    this.#left.abort();
  }

  interrupt(): void {
    this.#interrupted.abort();
    this.quit();
  }
}

/** Runs `work`, and turns the signals that would end the process into a request to leave. */
export async function withQuitSignals<T>(work: (quitting: QuitSignals) => Promise<T>): Promise<T> {
  const quitting = new QuitSignals();
  const onSignal = (signal: NodeJS.Signals): void => {
    process.exitCode ||= statusAfter(signal);
    quitting.interrupt();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  current = quitting;
  try {
    return await work(quitting);
  } finally {
    current = undefined;
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** For when nobody reads the output any more. Says whether there was a game to leave. */
export function leaveAnyGame(): boolean {
  current?.quit();
  return current !== undefined;
}

/** For Ctrl-C where it comes as a key. Says whether there was a game to interrupt. */
export function interruptAnyGame(): boolean {
  current?.interrupt();
  return current !== undefined;
}

/** Ctrl-C is an ordinary way to leave. Other signals give the status that shells expect. */
export function statusAfter(signal: NodeJS.Signals): number {
  return signal === "SIGINT" ? 0 : SIGNAL_STATUS_BASE + constants.signals[signal];
}

/** Waits for `work`, but no longer than until `signal` is aborted. */
export function waitUnless(signal: AbortSignal, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve();
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    work.then(giveUp, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}
