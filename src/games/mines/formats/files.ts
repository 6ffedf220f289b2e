/** Reads a board or a position in any of its formats, and writes a board in the one asked for. */
import * as v from "valibot";
import { decodeText } from "../../../catalogue/decode.js";
import type { InputFile } from "../../../catalogue/flags.js";
import { InputError } from "../../../core/errors.js";
import { checkChoice } from "../../../core/values/checks.js";
import { checkShape, count, jsonObjectIn, parseJson } from "../../../core/values/shape.js";
import { checkBoard } from "../rules/board.js";
import type { Board, Layout } from "../rules/types.js";
import { checkLayout } from "./layout.js";
import { formatLink, isLink, parseLink } from "./link.js";
import { formatMbf, looksLikeMbf, parseMbf } from "./mbf.js";
import { formatPlain, parsePlain } from "./plain.js";
import { isPosition, type Position, parseMine } from "./position.js";
import { formatStart, readStart } from "./start.js";

export const LAYOUT_FORMATS = ["plain", "mbf", "link"] as const;
export type LayoutFormat = (typeof LAYOUT_FORMATS)[number];

const LAYOUT = v.object({
  width: count,
  height: count,
  mines: v.array(count),
  start: v.exactOptional(v.object({ x: count, y: count })),
});

/** The contents tell the format. The name only helps to say what is wrong with a damaged MBF. */
export function readMinesFile({ name, bytes }: InputFile): Layout | Board | Position {
  if (looksLikeMbf(bytes) || /\.[am]bf$/i.test(name)) return parseMbf(bytes);
  const text = decodeText(bytes);
  const json = jsonObjectIn(text);
  if (json) return parseJsonBoard(json);
  if (isPosition(text)) return parseMine(text);
  if (isLink(text)) return checkLayout({ ...parseLink(text), ...readStart(text) });
  return parsePlain(text);
}

/** A plain layout, a link or a board in JSON, as text or bytes; or the bytes of an `.mbf`. */
export function parseLayout(contents: string | Uint8Array, name = ""): Layout {
  const read = readMinesFile({ name, bytes: asBytes(contents) });
  if ("mines" in read) return read;
  throw new InputError(
    "this is a position, which does not say where the mines are; analyze reads it, but play needs a layout",
  );
}

/** The text or bytes of a `.mine` file. */
export function parsePosition(contents: string | Uint8Array): Position {
  return parseMine(decodeText(asBytes(contents)));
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

/** A whole board, as `generate --json` prints it, keeps its rules. */
function parseJsonBoard(text: string): Layout | Board {
  const data = parseJson(text) as object;
  return "mineCount" in data ? checkBoard(data) : checkLayout(checkShape(LAYOUT, data));
}
