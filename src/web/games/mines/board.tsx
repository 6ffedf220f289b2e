import type { ComponentChildren, VNode } from "preact";
import { toCell } from "../../../games/mines/rules/geometry.js";
import type { MinesTypes } from "../../../games/mines/rules/state.js";
import { Sprite } from "../../art/sprite.js";
import { Gauge } from "../../ui/gauge.js";
import type { Scene } from "../web-game.js";
import { Mine } from "./art.js";
import { facesOf } from "./faces.js";
import { type Highlight, Tiles } from "./tiles.js";

type Props = Scene<MinesTypes> & { readonly children?: ComponentChildren };

export function Board({ board, state, moves, children }: Props): VNode {
  const highlights = new Map<number, Highlight>();
  const latest = moves[state.turn - 1]?.[0];
  if (latest) highlights.set(toCell(board, latest), "latest");
  return (
    <Tiles
      size={board}
      faces={facesOf(board, state)}
      highlights={highlights}
      follow={latest ?? board.start}
      overlay={children}
    />
  );
}

/** Mines minus flags, which may go negative. A secret count shows as its range. */
export function Status({ board, state }: Scene<MinesTypes>): VNode {
  const most = board.mineCount.max - state.markCount;
  // Only too many flags for any count can make it negative.
  const least = Math.max(board.mineCount.min - state.markCount, Math.min(most, 0));
  const left = least === most ? least : `${least} to ${most}`;
  return (
    <Gauge label="Mines" picture={<Emblem />}>
      {state.won ? 0 : left}
    </Gauge>
  );
}

export function Emblem(): VNode {
  return (
    <Sprite>
      <Mine />
    </Sprite>
  );
}
