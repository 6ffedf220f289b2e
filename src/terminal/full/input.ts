/** Turns what a terminal sends into keys and mouse events. */
import type { Mouse, Spot } from "../../catalogue/full-screen.js";

export type Input =
  | { readonly type: "key"; readonly key: string }
  | ({ readonly type: "wheel"; readonly across: number; readonly down: number } & Spot)
  | Mouse;

const ESC = "\x1b";
/** What follows ESC: an old-style mouse report, a control sequence, or a cursor key. */
const SEQUENCE = /^(?:\[M[\s\S]{3}|\[(?!M)[0-?]*[ -/]*[@-~]|O[@-~])/;
const UNFINISHED = /^(?:\[M[\s\S]{0,2}|\[[0-?]*[ -/]*|O|)$/;
const MOUSE_REPORT = /^\[<(\d+);(\d+);(\d+)([Mm])$/;

const NAMES: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\x03": "ctrl-c",
  "\x04": "ctrl-d",
  "\x0c": "ctrl-l",
  "\x1a": "ctrl-z",
};

/** By a sequence's last letter, or its number if it ends in a tilde. */
const SEQUENCE_NAMES: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  1: "home",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

const BUTTONS = ["left", "middle", "right"] as const;
const FLAGS = { button: 3, shift: 4, control: 16, motion: 32, wheel: 64, extraButton: 128 };

/** A sequence may arrive in pieces, so `rest` is what must wait for more. */
export function parseInput(text: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let index = 0;
  while (index < text.length) {
    const char = text[index++];
    if (char !== ESC) {
      inputs.push({ type: "key", key: NAMES[char] ?? char.toLowerCase() });
      continue;
    }
    const after = text.slice(index);
    const [sequence] = SEQUENCE.exec(after) ?? [""];
    if (!sequence && UNFINISHED.test(after)) return { inputs, rest: ESC + after };
    // Alt with a key is nothing here. Taken for Escape, it would leave a page by surprise.
    index += sequence.length || (after.startsWith(ESC) ? 0 : 1);
    const input = mouseInput(sequence) ?? namedKey(sequence);
    if (input) inputs.push(input);
  }
  return { inputs, rest: "" };
}

/** For a rest that nothing followed. */
export function inputsOfRest(rest: string): Input[] {
  return rest === ESC ? [{ type: "key", key: "escape" }] : [];
}

function namedKey(sequence: string): Input | undefined {
  const [, number, modifier, last] = /^[[O](\d*)(?:;(\d+))?([A-H~])$/.exec(sequence) ?? [];
  const name = SEQUENCE_NAMES[last === "~" ? number : last];
  return name ? { type: "key", key: modifier === "2" ? `shift-${name}` : name } : undefined;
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
