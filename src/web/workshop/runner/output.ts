/** Turns what a bot prints and throws into lines of text. */
import type { Place } from "../messages.js";

/** Sends the console's lines to `print`. */
export function captureConsole(print: (text: string) => void): void {
  const log = (...values: unknown[]): void => print(lineOf(values));
  Object.assign(console, {
    ...{ log, info: log, debug: log, warn: log, error: log, table: log, dir: log },
    trace: (...values: unknown[]) => print(`Trace: ${lineOf(values)}`),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) print(`Assertion failed: ${lineOf(values)}`);
    },
  });
}

/** A first text may have places, such as %s, for the values after it. */
function lineOf(values: readonly unknown[]): string {
  const [first, ...rest] = values.map(show);
  const filled =
    typeof values[0] === "string"
      ? first.replace(/%[sdfoO]/g, (place) => rest.shift() ?? place)
      : first;
  return [filled, ...rest].join(" ");
}

function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_key, part) => {
      if (part instanceof Map || part instanceof Set) return [...part];
      const isLost = part === undefined || (typeof part === "number" && !Number.isFinite(part));
      return isLost ? String(part) : part;
    });
  } catch {
    return "[an object that cannot be printed]";
  }
}

/**
 * The places of a stack trace that are in `scripts`, which gives files by address. Chromium writes
 * a frame as `at turn (script:6:11)`, and Firefox and WebKit as `turn@script:6:11`.
 */
export function placesIn(scripts: ReadonlyMap<string, string>, stack: string): Place[] {
  return [...stack.matchAll(/(blob:[^\s:]+):(\d+)/g)].flatMap(([, script, line]) => {
    const file = scripts.get(script);
    return file ? { file, line: Number(line) } : [];
  });
}
