/** Pieces are drawn in a box of 100 by 100, with one ink and one weight of outline. */
import type { ComponentChildren, VNode } from "preact";

export const INK = "#2b2140";
export const GOLD = "#ffc83d";

interface Props {
  readonly children: ComponentChildren;
}

export function Outlined({ children }: Props): VNode {
  return (
    <g stroke={INK} stroke-width="4.5" stroke-linejoin="round" stroke-linecap="round">
      {children}
    </g>
  );
}

/** Draws its children, and their mirror image: half a face is enough. */
export function Mirrored({ children }: Props): VNode {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

/** A piece on its own, the size of the text round it. */
export function Sprite({ children }: Props): VNode {
  return (
    <svg class="sprite" viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

interface PieceProps extends Props {
  /** The cell, which may be a fraction. */
  readonly x: number;
  readonly y: number;
  /** In cells. */
  readonly size?: number;
  /** A class for the drawing, to animate it. */
  readonly mood?: string;
}

/** A piece on a board whose unit is the cell. It glides when its cell changes. */
export function Piece({ x, y, size = 1, mood, children }: PieceProps): VNode {
  return (
    <g class="piece" style={{ transform: `translate(${x + 0.5}px, ${y + 0.5}px)` }}>
      <g class={mood}>
        <g transform={`scale(${size / 100}) translate(-50 -50)`}>{children}</g>
      </g>
    </g>
  );
}
