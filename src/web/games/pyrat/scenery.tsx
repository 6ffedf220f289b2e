import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { rowAndColumn } from "../../../games/pyrat/graph/geometry.js";
import type { Layout } from "../../../games/pyrat/graph/passages.js";

export function cellAt(layout: Layout, cell: number): { x: number; y: number } {
  const [y, x] = rowAndColumn(layout, cell);
  return { x, y };
}

/** All that stays the same through a game: floor, walls, and mud with its cost in turns. */
export function Scenery({ layout }: { layout: Layout }): VNode {
  return useMemo(() => {
    const cells = Object.keys(layout.maze).map(Number);
    const walls = cells.map((cell) => wallsRound(layout, cell)).join("");
    const floor = (parity: number): string =>
      cells
        .map((cell) => cellAt(layout, cell))
        .map(({ x, y }) => ((x + y) % 2 >= parity ? `M${x} ${y}h1v1h-1z` : ""))
        .join("");
    return (
      <>
        <path class="pantry-floor" d={floor(0)} />
        <path class="pantry-paving" d={floor(1)} />
        {cells.flatMap((cell) => mudBeyond(layout, cell))}
        <path class="pantry-wall-side" d={walls} transform="translate(0 .06)" />
        <path class="pantry-wall" d={walls} />
      </>
    );
  }, [layout]);
}

/** What a script's author sees in prints and in a debugger. */
export function CellNumbers({ layout }: { layout: Layout }): VNode {
  return useMemo(() => {
    const numbers = Object.keys(layout.maze).map((cell) => {
      const { x, y } = cellAt(layout, Number(cell));
      return (
        <text key={cell} x={100 * x + 11} y={100 * y + 24}>
          {cell}
        </text>
      );
    });
    return (
      <g class="cell-numbers" transform="scale(.01)">
        {numbers}
      </g>
    );
  }, [layout]);
}

function wallsRound(layout: Layout, cell: number): string {
  const { x, y } = cellAt(layout, cell);
  const exits = Object.keys(layout.maze[cell]).map((other) => cellAt(layout, Number(other)));
  return [
    exits.some((exit) => exit.y < y) ? "" : `M${x} ${y}h1`,
    exits.some((exit) => exit.y > y) ? "" : `M${x} ${y + 1}h1`,
    exits.some((exit) => exit.x < x) ? "" : `M${x} ${y}v1`,
    exits.some((exit) => exit.x > x) ? "" : `M${x + 1} ${y}v1`,
  ].join("");
}

/** Each puddle is drawn by the lower of its two cells. */
function mudBeyond(layout: Layout, cell: number): VNode[] {
  const from = cellAt(layout, cell);
  return Object.entries(layout.maze[cell])
    .filter(([other, weight]) => Number(other) > cell && weight > 1)
    .map(([other, weight]) => {
      const to = cellAt(layout, Number(other));
      const middle = `translate(${(from.x + to.x + 1) / 2} ${(from.y + to.y + 1) / 2}) scale(.01)`;
      return (
        <g key={`${cell}-${other}`} class="mud" transform={middle}>
          <path
            d="M-41 2c-3-13 8-19 18-18 7 1 9-10 21-10 11 0 14 8 22 8 12 0 21 5 21 16 0 10-8 13-14 15-7 3-8 13-21 13-10 0-13-6-21-6-13 0-24-7-26-18zM30 26a5 5 0 1 0 10 0 5 5 0 0 0-10 0M-36-26a4 4 0 1 0 8 0 4 4 0 0 0-8 0"
            transform={from.y === to.y ? "rotate(90)" : undefined}
          />
          <text font-size={weight < 100 ? 36 : 100 / String(weight).length}>{weight}</text>
        </g>
      );
    });
}
