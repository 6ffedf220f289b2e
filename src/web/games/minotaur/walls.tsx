import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { findAll, WALL } from "../../../games/minotaur/rules/grid.js";

/** The floor and walls of a maze. Walls are one thick line through their cells' centres. */
export function Walls({ grid }: { grid: readonly string[] }): VNode {
  return useMemo(() => {
    const { lines, blocks } = wallPaths(grid);
    return (
      <>
        <rect class="maze-floor" width={grid[0].length} height={grid.length} />
        <path class="maze-paving" d={pavingPath(grid[0].length, grid.length)} />
        <path class="maze-wall-side" d={lines + blocks} transform="translate(.5 .59)" />
        <path class="maze-wall" d={lines + blocks} transform="translate(.5 .41)" />
        <path class="maze-wall-inlay" d={lines} transform="translate(.5 .41)" />
      </>
    );
  }, [grid]);
}

function wallPaths(grid: readonly string[]): { lines: string; blocks: string } {
  let lines = "";
  let blocks = "";
  for (const { row, col } of findAll(grid, WALL)) {
    const joinsRight = grid[row][col + 1] === WALL;
    const joinsDown = grid[row + 1]?.[col] === WALL;
    const here = `M${col} ${row}`;
    lines += `${here}h${joinsRight ? 1 : 0}${joinsDown ? `${here}v1` : ""}`;
    if (joinsRight && joinsDown && grid[row + 1][col + 1] === WALL) blocks += `${here}h1v1h-1z`;
  }
  return { lines, blocks };
}

/** Every other cell, as one dashed line a row. */
function pavingPath(cols: number, rows: number): string {
  return Array.from({ length: rows }, (_, row) => `M${row % 2} ${row + 0.5}H${cols}`).join("");
}
