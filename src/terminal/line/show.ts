/** Shows a game in line mode, frame by frame. */
import { once } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { Timeline } from "../../arena/play/timeline.js";
import type { TextView } from "../../catalogue/entry.js";
import { asText, faultLines, NoteReader } from "../bot-output.js";
import { type Broadcast, naturalDelay } from "../broadcast.js";
import { describeEnding } from "../ending.js";
import { type QuitSignals, waitUnless } from "../quit-signals.js";
import { canRedraw, fitsOn, type Output, warnIfTooLarge } from "../screen.js";

/** How often to look whether a slow bot has moved or printed. */
const POLL_MS = 20;
const ERASE_TO_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";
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
  const log = new NoteReader(broadcast, { withDrawings: true });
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
  } finally {
    stopListening();
    warnIfTooLarge(output, view.draw(timeline.state));
  }
}

/** The board after `played` turns, or else the last, and what the bots made of it. */
export async function showOneBoard(
  broadcast: Broadcast,
  view: TextView,
  { left }: QuitSignals,
  played: number,
): Promise<void> {
  const timeline = new Timeline(broadcast.match);
  while (!broadcast.ended && timeline.length <= played && !left.aborted) await pause(POLL_MS, left);
  timeline.seek(played);
  const notes = new NoteReader(broadcast, { withDrawings: true });
  // Preprocessing goes with the first board.
  if (timeline.turn > 0) notes.through(timeline.turn);
  process.stdout.write(view.draw(timeline.state) + notes.through(timeline.turn + 1));
  if (timeline.turn < timeline.length || !broadcast.ended) return;
  const ending = describeEnding(broadcast.match, view, broadcast.seconds ?? 0);
  process.stdout.write(asText(faultLines(broadcast)) + ending);
}

/** For when stdout carries data: only what the bots print is shown, on stderr. */
export async function showBotOutput(broadcast: Broadcast, { left }: QuitSignals): Promise<void> {
  const log = new NoteReader(broadcast, { withDrawings: false });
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

export type Paint = (printed: string, frame: string, frameIsNew?: boolean) => Promise<void>;

/**
 * Writes each frame over the last where the whole of that is on a terminal, and otherwise below it.
 * What bots have printed goes above the frame, and stays.
 */
export function painter(output: Output, left: AbortSignal): Paint {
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
