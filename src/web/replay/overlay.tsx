import type { VNode } from "preact";
import type { Spot } from "../../catalogue/full-screen.js";
import { labelledCells, type Mark, spellCell } from "../../catalogue/marks.js";
import type { FoundCell } from "../../core/game.js";
import { printable } from "../../core/values/text.js";

/** The width of a letter, in cells. */
const LETTER_WIDTH = 0.23;
const LONGEST_LABEL = 24;

/** Any other text has to be shown under the board. */
export function fitsOnBoard({ cells, text }: Mark, columns: number): boolean {
  return cells.length > 0 && text.length <= Math.min(LONGEST_LABEL, columns / LETTER_WIDTH);
}

/** Marks on a board, in a picture whose unit is a cell. Texts lie on top of all the rest. */
export function Overlay({ marks, columns }: { marks: readonly Mark[]; columns: number }): VNode {
  return (
    <g class="overlay">
      {marks.map((mark, index) => (
        <g key={index} class={mark.wrong ? "wrong" : undefined} style={{ color: mark.color }}>
          {mark.path ? <Path cells={mark.cells} /> : mark.cells.map(square)}
        </g>
      ))}
      {marks
        .filter((mark) => fitsOnBoard(mark, columns))
        .flatMap((mark) =>
          labelledCells(mark).map(({ x, y }) => <Label {...{ x, y, columns }} text={mark.text} />),
        )}
    </g>
  );
}

interface CellLabelsProps {
  readonly cells: readonly FoundCell[];
  /** The spot that the board is to be panned to. */
  readonly spotlight?: Spot;
  readonly columns: number;
}

/** Rings and numbers on the cells that a reason speaks of. */
export function CellLabels({ cells, spotlight, columns }: CellLabelsProps): VNode {
  return (
    <g class="overlay cell-labels">
      {spotlight && <path class="spotlight" d={`M${spotlight.x} ${spotlight.y}l1 1`} />}
      {cells.map(square)}
      {cells.map(({ x, y, cell }) => (
        <Label key={cell} {...{ x, columns }} y={y > 0 ? y - 0.65 : 0.7} text={spellCell(cell)} />
      ))}
    </g>
  );
}

/** A text on a cell, moved inwards if the board's edge would cut it. */
export function Label({ x, y, text, columns }: Spot & { text: string; columns: number }): VNode {
  const half = (text.length * LETTER_WIDTH) / 2;
  return (
    <text x={Math.min(Math.max(x + 0.5, half), columns - half)} y={y + 0.5}>
      {printable(text)}
    </text>
  );
}

export function square({ x, y }: Spot): VNode {
  return <rect x={x + 0.08} y={y + 0.08} width={0.84} height={0.84} rx={0.15} />;
}

function Path({ cells }: { cells: readonly Spot[] }): VNode {
  const end = cells.at(-1);
  return (
    <>
      <polyline points={cells.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ")} />
      {end && <circle cx={end.x + 0.5} cy={end.y + 0.5} r={0.09} />}
    </>
  );
}
