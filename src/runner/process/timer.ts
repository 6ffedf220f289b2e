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
