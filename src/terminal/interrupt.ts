const CTRL_C = "\x03";
const CTRL_D = "\x04";

/**
 * Runs `work` with a signal that Ctrl-C aborts. With `keys`, `q` and Ctrl-D on a terminal do too.
 */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
  keys = false,
): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const onKeys = (typed: Buffer): void => {
    if (["q", CTRL_C, CTRL_D].some((key) => typed.includes(key))) abort();
  };
  const keyboard = keys && process.stdin.isTTY ? process.stdin : undefined;

  process.on("SIGINT", abort);
  keyboard?.setRawMode(true).on("data", onKeys);
  try {
    return await work(controller.signal);
  } finally {
    keyboard?.off("data", onKeys).setRawMode(false).pause();
    process.off("SIGINT", abort);
  }
}
