/** Text on its way in from a file, and on its way out to a person. */
import { InputError } from "./errors.js";

/** The one decoder: every reader gets its text here, with plain spaces and LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new InputError("not a text file; save it as UTF-8 text");
  return text.replace(/\r\n?/g, "\n").replace(/[\u00a0\u2007\u202f]/g, " ");
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/** A line of a file, with its number for error messages. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines of a grid drawn in text, without trailing blanks or any title or caption. */
export function gridLines(text: string): Line[] {
  const lines = text
    .split("\n")
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }));
  const width = lines.find(({ text }) => text !== "" && !isProse(text))?.text.length;
  // A line as wide as the grid, with a grid's signs in it, may be a mistyped row: never drop it.
  const mayBeRow = (text: string): boolean => text.length === width && /^\S*[*#%.]\S*$/.test(text);
  const isRow = ({ text }: Line): boolean => text !== "" && (!isProse(text) || mayBeRow(text));
  const first = lines.findIndex(isRow);
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(isRow) + 1);
}

/** Prose has a word, and is mostly letters and digits. */
export function isProse(line: string): boolean {
  if (!/\p{L}{3}/u.test(line)) return false;
  const marks = line.replace(/\s/g, "");
  return marks.replace(/[\p{L}\p{N}]/gu, "").length * 2 < marks.length;
}

/** Keeps someone else's text from steering the terminal that shows it. */
export function printable(text: string): string {
  // Compiling the Unicode pattern would add to every command's start.
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

/** "1 turn", "2 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number with at most two decimals, and no trailing zero. */
export function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** "3:07". Minutes are neither padded nor rolled into hours. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
