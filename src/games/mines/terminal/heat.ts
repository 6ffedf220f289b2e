/** The odds, laid over the board. */
import { COLORS, type Span } from "../../../catalogue/full-screen.js";
import { percent } from "../../../core/values/text.js";
import { type Point, pointsAround } from "../rules/geometry.js";
import type { Minefield, View } from "../rules/types.js";
import { mineOdds, type Odds } from "../solver/odds.js";
import { inTenths } from "./heat-map.js";

const SAFE_HEAT = 77;
const MINE_HEAT = 203;
/** From pale green to orange. Small risks matter most, so they get most of the shades. */
const HEATS = [157, 193, 229, 222, 215, 209];

/** Tiles that touch no number all share one risk, so the key gives it once, and they stay plain. */
export class HeatMap {
  readonly #field: Minefield;
  readonly #view: View;
  readonly #odds: Odds;

  constructor(field: Minefield, view: View) {
    this.#field = field;
    this.#view = view;
    this.#odds = mineOdds(field, view);
  }

  key(narrow: boolean): string {
    const elsewhere = this.#riskElsewhere();
    const scale = narrow ? ": a is under 10%, b under 20%, and so on." : ", in per cent.";
    return [
      `${this.#odds.exact ? "Chance" : "Estimated chance"} of a mine${scale}`,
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

/**
 * The chance of a mine, in per cent. Two digits tell it from an open tile's number. On `narrow`
 * tiles they would run into their neighbors', so there it is a letter.
 */
export function heatOf(risk: number, narrow: boolean): Span {
  const heat = (text: string, background: number): Span => ({
    text,
    color: COLORS.ink,
    background,
  });
  if (risk === 0) return heat("+", SAFE_HEAT);
  if (risk === 1) return heat("!", MINE_HEAT);
  const text = narrow ? inTenths(risk) : percent(risk, 0).slice(0, -1).padStart(2, "0");
  return heat(text, HEATS[Math.floor(Math.sqrt(risk) * HEATS.length)]);
}
