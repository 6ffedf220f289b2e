import type { VNode } from "preact";
import type { Spot } from "../../catalogue/full-screen.js";
import { labelledCells, type Mark } from "../../catalogue/marks.js";
import { printable } from "../../core/values/text.js";

/** Marks on a board, in a picture whose unit is a cell. Texts lie on top of all the rest. */
export function Overlay({ marks }: { marks: readonly Mark[] }): VNode {
  return (
    <g class="overlay">
      {marks.map((mark, index) => (
        <g key={index} class={mark.wrong ? "wrong" : undefined} style={{ color: mark.color }}>
          {mark.path ? <Path cells={mark.cells} /> : mark.cells.map(square)}
        </g>
      ))}
      {marks.flatMap((mark) =>
        labelledCells(mark).map(({ x, y }) => (
          <text x={x + 0.5} y={y + 0.5}>
            {printable(mark.text)}
          </text>
        )),
      )}
    </g>
  );
}

function square({ x, y }: Spot): VNode {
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
