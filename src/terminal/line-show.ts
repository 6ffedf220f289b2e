/** Shows a finished game, frame by frame. */
import { once } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { TextView } from "../core/entry.js";
import type { Game } from "../core/game.js";
import { Playback } from "../core/playback.js";
import type { Replay } from "../core/replay.js";
import { describeEnding } from "./ending.js";
import { interruptible } from "./interrupt.js";
import { canRedraw, fitsOn, type Output, warnIfTooLarge } from "./screen.js";

/** A long game is sped up to take about this long. */
const LONGEST_SHOW_MS = 60_000;
const ERASE_TO_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";

export async function showReplay(
  game: Game,
  replay: Replay,
  view: TextView,
  output: Output,
  delayMs?: number,
): Promise<void> {
  const delay =
    delayMs ??
    (output.isTTY ? Math.min(view.frameDelayMs, LONGEST_SHOW_MS / replay.moves.length) : 0);
  const playback = new Playback(game, replay);
  const { match } = playback;
  const paint = painter(output);

  await interruptible(async (signal) => {
    await paint(view.draw(match.state));
    while (!playback.done) {
      await pause(delay, signal);
      if (signal.aborted) return;
      const remarks = match
        .seatsToMove()
        .map((seat) => view.remark?.(match.state, seat, playback.nextMove[seat])?.text ?? "");
      playback.step();
      await paint(remarks.join("") + view.draw(match.state));
    }
    output.write(describeEnding(match, view, replay.seconds ?? 0));
  }, output.isTTY);
  warnIfTooLarge(output, view.draw(match.state));
}

/** Even no pause yields to the event loop, or Ctrl-C would go unheard. */
async function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms === 0) return setImmediate();
  // An abort only cuts the pause short; the caller reads the signal.
  await sleep(ms, undefined, { signal }).catch(() => {});
}

/** Writes each frame over the last where the whole of that is on a terminal, and otherwise below it. */
function painter(output: Output): (frame: string) => Promise<void> {
  let linesToCover = 0;
  return async (frame) => {
    const text =
      linesToCover > 0
        ? `\x1b[${linesToCover}A${frame.replaceAll("\n", `${ERASE_TO_LINE_END}\n`)}${ERASE_BELOW}`
        : frame;
    linesToCover = canRedraw(output) && fitsOn(output, frame) ? frame.split("\n").length - 1 : 0;
    if (!output.write(text)) await once(output, "drain");
  };
}
