/** The odds, laid over the board. */
import { COLORS, type Span } from "../../../catalogue/full-screen.js";
import { percent } from "../../../core/values/text.js";
import { type Point, pointsAround } from "../rules/geometry.js";
import type { Minefield, View } from "../rules/types.js";
import { mineOdds, type Odds } from "../solver/odds.js";

const SAFE_HEAT = 77;
const MINE_HEAT = 203;
/** From pale green to orange. Small risks matter most, so they get most of the shades. */
const HEATS = [157, 193, 229, 222, 215, 209];

/** Tiles that touch no number all share one risk, so the key gives it once, and they stay plain. */
export class HeatMap {
  readonly key: string;
  readonly #field: Minefield;
  readonly #view: View;
  readonly #odds: Odds;

  constructor(field: Minefield, view: View) {
    this.#field = field;
    this.#view = view;
    this.#odds = mineOdds(field, view);
    const elsewhere = this.#riskElsewhere();
    this.key = [
      `${this.#odds.exact ? "Chance" : "Estimated chance"} of a mine, in per cent.`,
      "+ is safe, ! a mine.",
      ...(elsewhere === undefined ? [] : [`Elsewhere: ${percent(elsewhere)}`]),
    ].join(" ");
  }

  /** Undefined for an open tile. */
  riskAt({ x, y }: Point): number | undefined {
    return this.#odds.probabilities[y][x] ?? undefined;
  }

  /** Undefined for a tile that keeps its own face. A mark does, unless it is certainly wrong. */
  riskOnShow(tile: Point): number | undefined {
    const risk = this.riskAt(tile);
    if (risk === 0) return risk;
    const hidden = this.#view.tiles[tile.y][tile.x] === "hidden";
    return hidden && (risk === 1 || this.#touchesNumber(tile)) ? risk : undefined;
  }

  #touchesNumber(tile: Point): boolean {
    return pointsAround(this.#field, tile).some((other) => this.riskAt(other) === undefined);
  }

  #riskElsewhere(): number | undefined {
    for (const [y, row] of this.#odds.probabilities.entries()) {
      const risk = row.find((each, x) => each !== null && !this.#touchesNumber({ x, y }));
      if (typeof risk === "number") return risk;
    }
    return undefined;
  }
}

/** The chance of a mine, in per cent. Two digits tell it from an open tile's number. */
export function heatOf(risk: number): Span {
  const heat = (text: string, background: number): Span => ({
    text,
    color: COLORS.ink,
    background,
  });
  if (risk === 0) return heat("+", SAFE_HEAT);
  if (risk === 1) return heat("!", MINE_HEAT);
  const digits = percent(risk, 0).slice(0, -1);
  return heat(digits.padStart(2, "0"), HEATS[Math.floor(Math.sqrt(risk) * HEATS.length)]);
}
