import { secondsNow } from "./clock.js";
import type { Observer } from "./table.js";

/** Reading the clock on every turn would slow a quick game. */
const TURNS_BETWEEN_LOOKS = 16;

/**
 * Bots in this process never wait for anything. This observer pauses them every `seconds`, so that
 * keys and Ctrl-C are heard. It may serve game after game.
 */
export function pauseEvery(seconds: number, onPause?: () => void): Observer {
  let lastPause = secondsNow();
  const pause = async (): Promise<void> => {
    onPause?.();
    await new Promise((resolve) => setTimeout(resolve));
    lastPause = secondsNow();
  };
  return ({ state }) =>
    state.turn % TURNS_BETWEEN_LOOKS === 0 && secondsNow() - lastPause > seconds
      ? pause()
      : undefined;
}
