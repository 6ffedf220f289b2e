/** Shows a game in line mode, frame by frame. */
import { once } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { Timeline } from "../../arena/play/timeline.js";
import type { TextView } from "../../catalogue/entry.js";
import { asText, faultLines, LogReader } from "../bot-output.js";
import { type Broadcast, naturalDelay } from "../broadcast.js";
import { describeEnding } from "../ending.js";
import { type QuitSignals, waitUnless } from "../quit-signals.js";
import { canRedraw, fitsOn, type Output, warnIfTooLarge } from "../screen.js";

/** How often to look whether a slow bot has moved or printed. */
const POLL_MS = 20;
const ERASE_TO_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";
const NO_DRAWINGS = "Line mode shows no drawings; the whole screen and the browser do.\n";
const CTRL_C = "\x03";
const CTRL_D = "\x04";

export async function showInLines(
  broadcast: Broadcast,
  view: TextView,
  quitting: QuitSignals,
  delayMs?: number,
): Promise<void> {
  const output = process.stdout;
  const timeline = new Timeline(broadcast.match);
  const log = new LogReader(broadcast);
  const paint = painter(output, quitting.left);
  const stopListening = listenForQuit(output, quitting);
  try {
    let frame = view.draw(timeline.state);
    await paint(log.through(0), frame);
    while (!quitting.left.aborted && !(broadcast.ended && timeline.turn === timeline.length)) {
      const ready = timeline.turn < timeline.length;
      const delay = delayMs ?? (output.isTTY ? naturalDelay(broadcast, view.frameDelayMs) : 0);
      await pause(ready ? delay : POLL_MS, quitting.left);
      if (quitting.left.aborted) break;
      const printed = log.through(timeline.turn + 1);
      if (ready) frame = nextFrame(timeline, view);
      if (ready || printed) await paint(printed, frame, ready);
    }
    if (quitting.left.aborted) return;
    output.write(log.through(Infinity) + asText(faultLines(broadcast)));
    output.write(describeEnding(broadcast.match, view, broadcast.seconds ?? 0));
    if (broadcast.match.notes.drawings.length > 0) process.stderr.write(NO_DRAWINGS);
  } finally {
    stopListening();
    warnIfTooLarge(output, view.draw(timeline.state));
  }
}

/** For when stdout carries data: only what the bots print is shown, on stderr. */
export async function showBotOutput(broadcast: Broadcast, { left }: QuitSignals): Promise<void> {
  const log = new LogReader(broadcast);
  while (!broadcast.ended && !left.aborted) {
    process.stderr.write(log.through(Infinity));
    await pause(POLL_MS, left);
  }
  process.stderr.write(log.through(Infinity) + asText(faultLines(broadcast)));
}

function nextFrame(timeline: Timeline, view: TextView): string {
  const { state, nextMove } = timeline;
  const remarks = state
    .seatsToMove()
    .map((seat) => view.remark?.(state, seat, nextMove[seat])?.text ?? "");
  timeline.seek(timeline.turn + 1);
  return remarks.join("") + view.draw(timeline.state);
}

/** Even no pause yields to the event loop, or Ctrl-C would go unheard. */
async function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms === 0) return setImmediate();
  // An abort only cuts the pause short; the caller reads the signal.
  await sleep(ms, undefined, { signal }).catch(() => {});
}

/** On a terminal, single keys leave the show. Returns a function that stops listening. */
function listenForQuit(output: Output, quitting: QuitSignals): () => void {
  if (!output.isTTY || !process.stdin.isTTY) return () => {};
  const onKeys = (typed: Buffer): void => {
    if (typed.includes(CTRL_C)) quitting.interrupt();
    else if (typed.includes("q") || typed.includes(CTRL_D)) quitting.quit();
  };
  process.stdin.setRawMode(true).on("data", onKeys);
  return () => process.stdin.off("data", onKeys).setRawMode(false).pause();
}

type Paint = (printed: string, frame: string, frameIsNew?: boolean) => Promise<void>;

/**
 * Writes each frame over the last where the whole of that is on a terminal, and otherwise below it.
 * What bots have printed goes above the frame, and stays.
 */
function painter(output: Output, left: AbortSignal): Paint {
  let linesToCover = 0;
  return async (printed, frame, frameIsNew = true) => {
    const text =
      linesToCover > 0
        ? `\x1b[${linesToCover}A${(printed + frame).replaceAll("\n", `${ERASE_TO_LINE_END}\n`)}${ERASE_BELOW}`
        : printed + (frameIsNew ? frame : "");
    linesToCover = canRedraw(output) && fitsOn(output, frame) ? frame.split("\n").length - 1 : 0;
    if (!output.write(text)) await waitUnless(left, once(output, "drain"));
  };
}
