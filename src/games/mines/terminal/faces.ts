/** What one tile looks like. Nothing is told by colour alone. */
import type { Screen } from "../../../catalogue/entry.js";
import { badge, COLORS, type Span } from "../../../catalogue/full-screen.js";
import type { Point } from "../rules/geometry.js";
import type { MinesState } from "../rules/state.js";
import { ASCII, type Glyphs as LineGlyphs, UNICODE } from "./frame.js";

export interface Glyphs extends LineGlyphs {
  readonly hidden: string;
  /** A tall tile's lower part. */
  readonly edge: string;
}

export function glyphsFor({ unicode, color }: Screen): Glyphs {
  if (!unicode) return { ...ASCII, hidden: ".", edge: " " };
  // Without colour a tile has no body, so a hidden one needs a heavier sign.
  return { ...UNICODE, mine: "✹", hidden: color ? "·" : "■", edge: color ? "▀" : " " };
}

/** Tiles that touch take turns with these, like a chessboard's squares. */
const HIDDEN_SHADES = [60, 61];
const OPEN_SHADES = [236, 235];
export type Shade = 0 | 1;

const NUMBER_COLORS = [0, 75, 114, 210, 177, 215, 80, 255, 248];
const MARK_COLOR = 221;

export function faceOf(state: MinesState, point: Point, shade: Shade, glyphs: Glyphs): Span {
  const tile = state.tile(point);
  if (typeof tile === "number") {
    return { ...sunken(shade), text: String(tile || ""), color: NUMBER_COLORS[tile], bold: true };
  }
  const background = HIDDEN_SHADES[shade];
  const mark = { text: glyphs.mark, color: MARK_COLOR, background, bold: true };
  const hidden = { text: glyphs.hidden, color: 146, background };
  if (!state.over) return tile === "marked" ? mark : hidden;

  const underneath = state.underneath(point);
  if (underneath === "exploded") return badge(glyphs.mine, COLORS.red);
  if (underneath !== "mine") return tile === "marked" ? badge(glyphs.wrongMark, 215) : hidden;
  if (tile === "marked" || state.won) return mark;
  return { text: glyphs.mine, color: COLORS.ink, background: COLORS.wall };
}

/** An empty open tile, which is also how a pressed one looks. */
export function sunken(shade: Shade): Span {
  return { text: "", background: OPEN_SHADES[shade] };
}
