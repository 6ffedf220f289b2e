/** The maps of the Moving AI path-finding benchmarks: a header, and then terrain, a sign a tile. */
import { InputError } from "../../../core/errors.js";

const HEADER = /^\s*type\s+\w+\s+(?:(?:height|width)\s+\d+\s+){2}map[ \t]*$/im;
/** Out of bounds, trees and water. */
const IMPASSABLE = /[@OTW]/g;

/** The map in the game's own signs, with its size as the line above it. Other text stays as it is. */
export function fromMovingAi(text: string): string {
  const found = HEADER.exec(text);
  if (!found) return text;
  const end = found.index + found[0].length;
  const [width, height] = [/width\s+(\d+)/i, /height\s+(\d+)/i].map(
    (form) => form.exec(found[0])?.[1],
  );
  // The format's own S is swamp, and G is ground. They mark the way only if each stands alone.
  let rows = text.slice(end).replace(IMPASSABLE, "*");
  if (/s/.test(rows) || rows.split("S").length !== 2) rows = rows.replaceAll("S", ".");
  if (/[feg]/.test(rows) || rows.split("G").length !== 2) rows = rows.replaceAll("G", ".");
  if (!/s/i.test(rows)) {
    throw new InputError(
      'this Moving AI map has no start marked; put an "s" on the start, and an "f" on the exit',
    );
  }
  const emptyLines = text.slice(0, end).replace(/[^\n]/g, "");
  return `${emptyLines}${width}x${height}${rows}`;
}
