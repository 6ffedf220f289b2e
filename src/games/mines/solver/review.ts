/** What there is to say of a layout, and of a game once it is over. */
import { allCells } from "../../../core/values/cells.js";
import { counted, percent } from "../../../core/values/text.js";
import { columnAndRow, type TileNamer } from "../formats/words.js";
import { Field } from "../rules/field.js";
import { type Point, toCell, toPoint } from "../rules/geometry.js";
import type { MinesState } from "../rules/state.js";
import type { Layout } from "../rules/types.js";
import { Adviser } from "./hints/adviser.js";
import type { Hint } from "./hints/hint.js";
import { study } from "./odds.js";

export interface Review {
  /** The layout's 3BV, less the one click for a start that was open already. */
  readonly bbbv: number;
  /** How much of the 3BV was done. */
  readonly solvedBbbv: number;
  /** Every move played: openings, marks and chords. */
  readonly clicks: number;
  /** Solved 3BV a click. */
  readonly efficiency: number;
  /** Present if a mine went off. */
  readonly loss?: Loss;
}

export interface Loss {
  /** The chance of a mine on the fatal tile, as the player could have known it. */
  readonly risk: number;
  /** Null if the position was past the work limit, and none was found. */
  readonly hadSafeMove: boolean | null;
  /** What a hint would have said before the fatal move. */
  readonly hint?: Hint;
  readonly text: string;
}

/** For a game that is over. `name` spells a tile in the text, as for a hint. */
export function reviewGame(state: MinesState, name: TileNamer = columnAndRow): Review {
  const layout = state.layout();
  const clicks = clicksToClear(layout);
  const isOpen = (cell: number): boolean => typeof state.tile(toPoint(layout, cell)) === "number";
  const solvedBbbv = clicks.filter(isOpen).length;
  return {
    bbbv: clicks.length,
    solvedBbbv,
    clicks: state.turn,
    efficiency: state.turn === 0 ? 0 : solvedBbbv / state.turn,
    ...(state.lost ? { loss: reviewLoss(state, name) } : {}),
  };
}

/** "Time 12.3 s, 3BV 20, 1.63 3BV/s, 25 clicks, efficiency 80%" */
export function describeFigures(review: Review, seconds: number): string {
  const { bbbv, solvedBbbv, clicks, efficiency } = review;
  return [
    `Time ${Number(seconds.toFixed(2))} s`,
    `3BV ${solvedBbbv < bbbv ? `${solvedBbbv} of ${bbbv}` : bbbv}`,
    ...(seconds > 0 ? [`${(solvedBbbv / seconds).toFixed(2)} 3BV/s`] : []),
    counted(clicks, "click"),
    `efficiency ${Math.round(100 * efficiency)}%`,
  ].join(", ");
}

/** 3BV: the fewest clicks that clear a layout without chording. */
export function bbbv({ width, height, mines }: Layout): number {
  return clicksToClear({ width, height, mines }).length;
}

/** One click for each flood, then one for each safe tile that no flood reaches. */
function clicksToClear(layout: Layout): number[] {
  const field = Field.of(layout);
  if (layout.start) field.open([toCell(layout, layout.start)]);
  const safe = allCells(layout.width * layout.height).filter((cell) => !field.hasMine(cell));
  const floods = safe.filter(
    (cell) =>
      field.tile(cell) === "hidden" && field.minesAround(cell) === 0 && field.open([cell]).length,
  );
  return floods.concat(safe.filter((cell) => field.tile(cell) === "hidden"));
}

function reviewLoss(state: MinesState, name: TileNamer): Loss {
  const { field, exploded, ...sight } = state.beforeLoss();
  const studied = study(field, sight);
  const hint = new Adviser(field, sight, studied, name).hint();
  const fatal: Point = exploded[0];
  const risk = studied.risks[toCell(field, fatal)];
  const exact = studied.survey.census !== undefined;
  const taken =
    risk === 1
      ? `${name(fatal)} was certain to be a mine`
      : `${name(fatal)} had a risk of ${exact ? "" : "about "}${percent(risk)}`;
  if (hint?.kind === "safe") {
    return { risk, hint, hadSafeMove: true, text: `There was a safe move. ${hint.text}` };
  }
  const opened = sight.tiles.flat().filter((tile) => typeof tile === "number").length;
  if (opened + state.layout().mines.length === field.width * field.height) {
    const text = `Every safe tile was open already, but this game also needs every mine marked. Marking all that was left, ${name(fatal)} included, would have won at no risk.`;
    return { risk, ...(hint?.kind === "mine" && { hint }), hadSafeMove: true, text };
  }
  const lead = exact ? "There was no safe move" : "No safe move was found within the work limit";
  const differs = hint && Math.abs(hint.risk - risk) > 1e-9;
  const promise = hint && hint.risk > risk ? ": riskier, but more promising" : "";
  const best = differs
    ? `; the best guess was ${name(hint.action)}, at ${percent(hint.risk)}${promise}`
    : "";
  return { risk, hint, hadSafeMove: exact ? false : null, text: `${lead}: ${taken}${best}.` };
}
