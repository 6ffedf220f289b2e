/** Turns what a bot prints and throws into short lines of text. */
import { MAX_LINE_LENGTH, MAX_LOG_LINES } from "../messages.js";

/** Sends the console's lines to `print`, up to a limit: a loop that prints must not flood the page. */
export function captureConsole(print: (text: string) => void): void {
  let lines = 0;
  const log = (...values: unknown[]): void => {
    lines++;
    if (lines < MAX_LOG_LINES) print(values.map(show).join(" ").slice(0, MAX_LINE_LENGTH));
    if (lines === MAX_LOG_LINES) print(`Only the first ${MAX_LOG_LINES} lines are shown.`);
  };
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    table: log,
    dir: log,
  });
}

function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_key, part) => {
      if (part instanceof Map || part instanceof Set) return [...part];
      return typeof part === "number" && !Number.isFinite(part) ? String(part) : part;
    });
  } catch {
    return "[an object that cannot be printed]";
  }
}

/**
 * The lines of a stack trace that are in `script`, innermost first. Chromium writes a frame as
 * `at turn (script:6:11)`, and Firefox and WebKit as `turn@script:6:11`.
 */
export function linesIn(script: string, stack = ""): number[] {
  const lines = stack.split(`${script}:`).slice(1);
  return [...new Set(lines.map((rest) => Number.parseInt(rest, 10)))].filter(Number.isInteger);
}
