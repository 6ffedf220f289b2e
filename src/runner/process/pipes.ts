import { writeSync } from "node:fs";
import type { Writable } from "node:stream";

/** In characters. So short a line goes into a pipe whole, or not at all. */
const SHORT_LINE = 512;

/** Node does not promise this of a pipe, and on Windows it is -1. */
type WithDescriptor = Writable & { readonly _handle?: { readonly fd?: number } | null };

/** A stream's own write costs as much as a quick bot's whole turn, so a short line goes round it. */
export function writeLine(pipe: WithDescriptor, line: string): void {
  const descriptor = pipe._handle?.fd ?? -1;
  const isClear = descriptor >= 0 && pipe.writable && pipe.writableLength === 0;
  try {
    if (isClear && line.length <= SHORT_LINE) writeSync(descriptor, line);
    else pipe.write(line);
  } catch {
    // The pipe is full, or closed. The stream knows what to do about either.
    pipe.write(line);
  }
}
