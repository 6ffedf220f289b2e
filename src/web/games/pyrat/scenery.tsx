import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { rowAndColumn } from "../../../games/pyrat/geometry.js";
import type { Layout } from "../../../games/pyrat/types.js";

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
            d="M-40-4c0-16 14-14 24-19s22 0 32 1 24 6 24 20-10 18-24 22-22 2-32 1-24-8-24-25z"
            transform={from.y === to.y ? "rotate(90)" : undefined}
          />
          <text font-size={weight < 100 ? 36 : 100 / String(weight).length}>{weight}</text>
        </g>
      );
    });
}
