import type { Screen } from "../catalogue/entry.js";
import type { Flags } from "../catalogue/flags.js";

export type Output = NodeJS.WriteStream;

/** A pipe gets the same text on every machine. A terminal gets what it can show. */
export function screenOf(output: Output): Screen {
  if (!output.isTTY) return { columns: Infinity, rows: Infinity, unicode: true, color: false };
  return {
    columns: output.columns || Infinity,
    rows: output.rows || Infinity,
    unicode: showsUnicode(),
    color: canRedraw(output) && !process.env.NO_COLOR,
  };
}

/** Whether `output` understands codes that move the cursor. */
export function canRedraw(output: Output): boolean {
  return output.isTTY === true && process.env.TERM !== "dumb";
}

/** Whether there is a terminal to draw on, and keys to read from one. */
export function hasFullScreen(): boolean {
  return canRedraw(process.stdout) && process.stdin.isTTY === true;
}

export function wantsFullScreen(flags: Flags): boolean {
  return !flags.has("plain") && !flags.has("json") && hasFullScreen();
}

/** Whether `text`, and the cursor's line below it, show at once, with no line wrapped. */
export function fitsOn(output: Output, text: string): boolean {
  const { rows, columns } = screenOf(output);
  const lines = text.split("\n");
  return lines.length <= rows && lines.every((line) => line.length <= columns);
}

/** Empty lines above a frame may scroll away; the board itself should not. */
export function warnIfTooLarge(output: Output, frame: string): void {
  if (!fitsOn(output, frame.replace(/^\n+/, ""))) {
    process.stderr.write(
      "The board is larger than this window; enlarge the window to see it all.\n",
    );
  }
}

function showsUnicode(): boolean {
  const { TERM, LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return TERM !== "linux" && (!locale || /utf-?8/i.test(locale));
}
