/** Turns what a terminal sends into keys and mouse events. Node decodes the keys. */
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import type { Mouse, Spot } from "../../catalogue/full-screen.js";

export type Input =
  | { readonly type: "key"; readonly key: string }
  | ({ readonly type: "wheel"; readonly across: number; readonly down: number } & Spot)
  | Mouse;

/** An Escape that nothing follows within this time is the key itself. */
const ESCAPE_MS = 100;

/** Node knows no mouse: it gives a report's start as an unknown key, and the rest as typing. */
const MOUSE_START = "\x1b[<";
const MOUSE_REPORT = /^.\[<(\d+);(\d+);(\d+)([Mm])$/;
/** A terminal that cannot send the form above sends this, and three characters. */
const OLD_MOUSE_START = "\x1b[M";
const OLD_MOUSE_LENGTH = OLD_MOUSE_START.length + 3;

const BUTTONS = ["left", "middle", "right"] as const;
const FLAGS = { button: 3, shift: 4, control: 16, motion: 32, wheel: 64, extraButton: 128 };

/** Returns the stream to write the terminal's text to. It may be cut anywhere. */
export function inputDecoder(deliver: (input: Input) => void): NodeJS.WritableStream {
  const stream = new PassThrough();
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  let report = "";
  return stream.on("keypress", (_: unknown, key: Key) => {
    const { sequence = "" } = key;
    const isMouse = report !== "" || sequence === MOUSE_START || sequence === OLD_MOUSE_START;
    if (isMouse) report += sequence;
    if (isMouse && isUnfinished(report)) return;
    const input = isMouse ? mouseInput(report) : keyInput(key);
    report = "";
    if (input) deliver(input);
  });
}

function isUnfinished(report: string): boolean {
  if (report.startsWith(OLD_MOUSE_START)) return report.length < OLD_MOUSE_LENGTH;
  return /^[\d;]*$/.test(report.slice(MOUSE_START.length));
}

function keyInput({ sequence = "", name, ctrl, meta, shift }: Key): Input | undefined {
  // Alt with a key is nothing here, and nor is a sequence that Node does not know.
  if ((meta && name !== "escape") || name === "undefined") return undefined;
  const key = name === "return" ? "enter" : (name ?? sequence.toLowerCase());
  const isLetter = key.length === 1;
  if (ctrl && isLetter) return { type: "key", key: `ctrl-${key}` };
  return { type: "key", key: shift && !isLetter ? `shift-${key}` : key };
}

function mouseInput(sequence: string): Input | undefined {
  const report = MOUSE_REPORT.exec(sequence);
  const code = Number(report?.[1]);
  if (!report || code & FLAGS.extraButton) return undefined;
  const spot = { x: Number(report[2]) - 1, y: Number(report[3]) - 1 };
  if (code & FLAGS.wheel) {
    const step = code & 1 ? 1 : -1;
    const sideways = Boolean(code & (2 | FLAGS.shift));
    return { type: "wheel", across: sideways ? step : 0, down: sideways ? 0 : step, ...spot };
  }
  const pressed = BUTTONS[code & FLAGS.button];
  // A trackpad's way to click right.
  const button = pressed === "left" && code & FLAGS.control ? "right" : pressed;
  const type = report[4] === "m" ? "release" : code & FLAGS.motion ? "drag" : "press";
  return button && { type, button, ...spot };
}
