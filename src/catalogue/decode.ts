/** Text on its way in from a file. */
import { InputError } from "../core/errors.js";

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
  const mayBeRow = (text: string): boolean =>
    text.length === width && /^(\S*[*#%.]\S*|[xo]+)$/i.test(text);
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
