/** Reads a board or a position in any of its formats, and writes a board in the one asked for. */
import * as v from "valibot";
import { decodeText } from "../../../catalogue/decode.js";
import type { InputFile } from "../../../catalogue/flags.js";
import { refuseForeignReplay } from "../../../catalogue/replay-file.js";
import { InputError } from "../../../core/errors.js";
import { checkChoice, type Range } from "../../../core/values/checks.js";
import { checkShape, count, jsonObjectIn, parseJson } from "../../../core/values/shape.js";
import { checkBoard } from "../rules/board.js";
import type { Board, Layout } from "../rules/types.js";
import { parseDrawn } from "./drawn.js";
import { formatStart, type Labels, takeLabels } from "./labels.js";
import { checkLayout, checkMineCount } from "./layout.js";
import { formatLink, isLink, parseLink } from "./link.js";
import { formatMbf, looksLikeMbf, parseMbf } from "./mbf.js";
import { formatPlain } from "./plain.js";
import type { Position } from "./position.js";
import { isTathamId, parseTathamId } from "./tatham.js";

export const LAYOUT_FORMATS = ["plain", "mbf", "link"] as const;
export type LayoutFormat = (typeof LAYOUT_FORMATS)[number];

const LAYOUT = v.object({
  width: count,
  height: count,
  mines: v.array(count),
  start: v.exactOptional(v.object({ x: count, y: count })),
});

/**
 * The contents tell the format, and the name only helps to say what is wrong. `mineCount` is for a
 * position, in place of the file's.
 */
export function readMinesFile(file: InputFile, mineCount?: Range): Layout | Position {
  const read = readAsStated(file, mineCount);
  // The odds of a secret count depend on how the game began, and a safe start is the default.
  const isSecret = "tiles" in read && read.mineCount.min < read.mineCount.max;
  return isSecret ? { first: "safe", ...read } : read;
}

function readAsStated({ name, bytes }: InputFile, mineCount?: Range): Layout | Position {
  refuseForeignReplay(name);
  if (looksLikeMbf(bytes) || /\.[am]bf$/i.test(name)) return parseMbf(bytes);
  const { labels, rest } = takeLabels(decodeText(bytes));
  const read = parseText(rest, mineCount ?? labels.mineCount);
  return "tiles" in read ? labelledPosition(read, labels) : labelledLayout(read, labels);
}

/** A layout in any format, as text or bytes. A board in JSON keeps its rules. */
export function parseLayout(contents: string | Uint8Array, name = ""): Layout {
  const read = readMinesFile({ name, bytes: asBytes(contents) });
  if ("mines" in read) return read;
  throw new InputError(
    "this is a position, which does not say where the mines are; analyze reads it, but play needs a layout",
  );
}

/** The text or bytes of a position, such as a `.mine` file. */
export function parsePosition(contents: string | Uint8Array): Position {
  const read = readAsStated({ name: "", bytes: asBytes(contents) });
  if ("tiles" in read) return read;
  throw new InputError(
    "this is a layout; a position starts with its size and mines, such as 9x9x10",
  );
}

/** A start goes on a line of its own, so MBF cannot hold one. */
export function formatLayout(layout: Layout, format?: "plain" | "link"): string;
export function formatLayout(layout: Layout, format: "mbf"): Uint8Array;
export function formatLayout(layout: Layout, format?: LayoutFormat): string | Uint8Array;
export function formatLayout(layout: Layout, format: LayoutFormat = "plain"): string | Uint8Array {
  checkChoice("the format", format, LAYOUT_FORMATS);
  checkLayout(layout);
  if (format === "mbf") return formatMbf(layout);
  return format === "link" ? `${formatLink(layout)}\n${formatStart(layout)}` : formatPlain(layout);
}

function asBytes(contents: string | Uint8Array): Uint8Array {
  return typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
}

function parseText(text: string, mineCount?: Range): Layout | Position {
  const json = jsonObjectIn(text);
  if (json) return parseJsonBoard(json);
  if (isTathamId(text)) return parseTathamId(text);
  return isLink(text) ? parseLink(text) : parseDrawn(text, mineCount);
}

/** A whole board keeps its rules. */
function parseJsonBoard(text: string): Layout | Board {
  const data = parseJson(text) as object;
  return "mineCount" in data ? checkBoard(data) : checkShape(LAYOUT, data);
}

function labelledLayout(bare: Layout, { start, mineCount, first = "any" }: Labels): Layout {
  if (start && bare.start) throw new InputError("a second start; keep one layout a file");
  if (first !== "any") {
    throw new InputError(
      `a layout's mines never move, so its first move cannot be "${first}"; give it a start, or save the board as JSON`,
    );
  }
  const layout = checkLayout({ ...bare, ...(start && { start }) });
  if (!mineCount) return layout;
  checkMineCount(layout, mineCount);
  const secret: Partial<Board> = mineCount.min < mineCount.max ? { mineCount } : {};
  return { ...layout, ...secret };
}

/** How the game began bears on the odds of a secret count. */
function labelledPosition(position: Position, { first, start }: Labels): Position {
  if (start && typeof position.tiles[start.y]?.[start.x] !== "number") {
    throw new InputError("the start of a position must be one of its open tiles");
  }
  return { ...position, ...(first && { first }), ...(start && { firstOpened: start }) };
}
