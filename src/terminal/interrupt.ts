const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let working = false;
let outlastsReader = false;

/**
 * Runs `work` with a signal that Ctrl-C aborts, as do a polite kill and a closed terminal. Gives
 * nothing if `work` ended by throwing the signal's reason.
 */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const name of SIGNALS) process.on(name, abort);
  working = true;
  try {
    return await work(controller.signal);
  } catch (error) {
    if (error === controller.signal.reason) return undefined;
    throw error;
  } finally {
    working = false;
    for (const name of SIGNALS) process.off(name, abort);
  }
}

/** For a command whose job is the files that it writes: it goes on when `head` has seen enough. */
export function outlastReader(): void {
  outlastsReader = true;
}

/** The status to exit with when nobody reads the output any more, or nothing to go on. */
export function statusWhenUnread(): number | undefined {
  if (outlastsReader) return undefined;
  return working ? 1 : Number(process.exitCode ?? 0);
}
