import type { ComponentChild, ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { allCells } from "../../../core/values/cells.js";
import type { Size } from "../../../core/values/checks.js";
import { cellsAround, type Point } from "../../../games/mines/rules/geometry.js";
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
  readonly hinted?: Point;
  /** Drawn over the tiles, in a picture whose unit is a tile. */
  readonly overlay?: ComponentChildren;
}

export function Tiles(props: TilesProps): VNode {
  const { width, height } = props.size;
  return (
    <BoardFrame columns={width} rows={height} follow={props.follow} hinted={props.hinted}>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds grids on tables */}
      <table class="minefield" role="grid" aria-label="Minefield">
        {props.overlay && (
          <caption class="tiles-overlay">
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
              {props.overlay}
            </svg>
          </caption>
        )}
        <tbody>
          {allCells(height).map((y) => (
            <Row
              key={y}
              size={props.size}
              looks={allCells(width).map((x) => lookOf(props, y * width + x))}
            />
          ))}
        </tbody>
      </table>
    </BoardFrame>
  );
}

/** All that one tile shows. */
interface Look {
  readonly cell: number;
  readonly face: Face;
  readonly risk?: number;
  readonly atFrontier: boolean;
  readonly highlight?: Highlight;
  readonly letter?: string;
  readonly pressed?: boolean;
  readonly tabStop: boolean;
}

function lookOf(props: TilesProps, cell: number): Look {
  const { faces, odds, highlights, letters, pressed, cursor = 0 } = props;
  const face = faces[cell];
  const risk = face === "hidden" || face === "question" ? (odds?.[cell] ?? undefined) : undefined;
  return {
    cell,
    face,
    risk,
    atFrontier: risk !== undefined && touchesNumber(props, cell),
    highlight: highlights?.get(cell),
    letter: letters?.get(cell),
    pressed: pressed?.includes(cell) || undefined,
    tabStop: cell === cursor,
  };
}

/** Drawn again only if it has changed, since a fast player clicks several times a second. */
function Row({ size, looks }: { size: Size; looks: readonly Look[] }): VNode {
  return useMemo(() => <tr>{looks.map((look) => tile(size, look))}</tr>, [JSON.stringify(looks)]);
}

function tile(size: Size, look: Look): VNode {
  const { cell, face, risk, highlight, letter } = look;
  const name = [
    describeTile(size, cell, face),
    risk !== undefined && `${percent(risk)} risk`,
    highlight && HIGHLIGHTS[highlight],
  ];
  return (
    <td
      key={cell}
      class={typeof face === "number" ? `open number-${face}` : face}
      tabIndex={look.tabStop ? 0 : -1}
      aria-label={name.filter(Boolean).join(", ")}
      data-cell={cell}
      data-highlight={highlight}
      data-pressed={look.pressed && ""}
    >
      {risk === undefined ? picture(face) : riskBadge(risk, look.atFrontier)}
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
