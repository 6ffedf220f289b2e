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

/** Prose has a word, and is mostly letters and digits. */
export function isProse(line: string): boolean {
  if (!/\p{L}{3}/u.test(line)) return false;
  const marks = line.replace(/\s/g, "");
  return marks.replace(/[\p{L}\p{N}]/gu, "").length * 2 < marks.length;
}
