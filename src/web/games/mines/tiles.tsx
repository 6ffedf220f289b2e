import type { ComponentChild, VNode } from "preact";
import { allCells } from "../../../core/cells.js";
import type { Size } from "../../../core/checks.js";
import { cellsAround, type Point } from "../../../games/mines/geometry.js";
import { Sprite } from "../../art/sprite.js";
import { BoardFrame } from "../../ui/board-frame.js";
import { percent } from "../../ui/format.js";
import { Flag, Mine, WrongFlag } from "./art.js";
import { describeTile, type Face } from "./faces.js";

/** Why a tile stands out, and how that is spoken. */
const HIGHLIGHTS = {
  safe: "hint: safe",
  danger: "hint: a mine",
  guess: "hint: best guess",
  clue: "a clue for the hint",
  latest: "the last move",
} as const;
export type Highlight = keyof typeof HIGHLIGHTS;

export interface TilesProps {
  readonly size: Size;
  /** By cell, as are the odds. */
  readonly faces: readonly Face[];
  readonly odds?: readonly (number | null)[];
  readonly highlights?: ReadonlyMap<number, Highlight>;
  readonly letters?: ReadonlyMap<number, string>;
  readonly pressed?: readonly number[];
  /** The grid's one tab stop. */
  readonly cursor?: number;
  /** The tile to scroll to, on a board that is too large to fit. */
  readonly follow?: Point;
}

export function Tiles(props: TilesProps): VNode {
  const { width, height } = props.size;
  return (
    <BoardFrame columns={width} rows={height} follow={props.follow}>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds grids on tables */}
      <table class="minefield" role="grid" aria-label="Minefield">
        <tbody>
          {allCells(height).map((y) => (
            <tr key={y}>{allCells(width).map((x) => tile(props, y * width + x))}</tr>
          ))}
        </tbody>
      </table>
    </BoardFrame>
  );
}

function tile(props: TilesProps, cell: number): VNode {
  const { size, faces, odds, highlights, letters, pressed, cursor = 0 } = props;
  const letter = letters?.get(cell);
  const face = faces[cell];
  const highlight = highlights?.get(cell);
  const risk = face === "hidden" || face === "question" ? (odds?.[cell] ?? undefined) : undefined;
  const name = [
    describeTile(size, cell, face),
    risk !== undefined && `${percent(risk)} risk`,
    highlight && HIGHLIGHTS[highlight],
  ];
  return (
    <td
      key={cell}
      class={typeof face === "number" ? `open number-${face}` : face}
      tabIndex={cell === cursor ? 0 : -1}
      aria-label={name.filter(Boolean).join(", ")}
      data-cell={cell}
      data-highlight={highlight}
      data-pressed={pressed?.includes(cell) ? "" : undefined}
    >
      {risk === undefined ? picture(face) : riskBadge(risk, touchesNumber(props, cell))}
      {letter && <b class="tile-letter">{letter}</b>}
    </td>
  );
}

function touchesNumber({ size, faces }: TilesProps, cell: number): boolean {
  return cellsAround(size, cell).some((other) => typeof faces[other] === "number");
}

/** The many tiles that no number touches share one figure, and are drawn quietly. */
function riskBadge(risk: number, atFrontier: boolean): VNode {
  const uncertain = atFrontier ? "frontier" : "remote";
  const kind = risk === 0 ? "none" : risk === 1 ? "certain" : uncertain;
  return (
    <span class="risk" data-kind={kind} style={{ "--risk": risk.toFixed(2) }}>
      {percent(risk).slice(0, -1)}
    </span>
  );
}

const PICTURES = { flag: Flag, "wrong-flag": WrongFlag, mine: Mine, exploded: Mine };

function picture(face: Face): ComponentChild {
  if (typeof face === "number") return face || null;
  if (face === "hidden") return null;
  if (face === "question") return "?";
  const Picture = PICTURES[face];
  return (
    <Sprite>
      <Picture />
    </Sprite>
  );
}
