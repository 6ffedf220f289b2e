import { findSourceMap } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

/**
 * Gives a function that turns the bundle's places in a stack trace into the student's. Node would do
 * that itself, but it would read the map anew for each of hundreds of loads.
 */
export async function readSourceMap(bundle: string): Promise<(stack: string) => string> {
  const { href } = pathToFileURL(bundle);
  process.setSourceMapsEnabled(true);
  await import(href);
  const map = findSourceMap(href);
  process.setSourceMapsEnabled(false);

  return (stack) =>
    stack.replace(/file:\S+\?\d+:(\d+):(\d+)/g, (place, line: string, column: string) => {
      const entry = map?.findEntry(Number(line) - 1, Number(column) - 1);
      if (!entry || !("originalSource" in entry)) return place;
      const { originalSource, originalLine, originalColumn } = entry;
      return `${fileURLToPath(originalSource)}:${originalLine + 1}:${originalColumn + 1}`;
    });
}
