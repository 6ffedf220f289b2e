import type { Analysis } from "../../../catalogue/entry.js";
import { parseMazeFile } from "../formats/files.js";
import { DisjointSets } from "../generators/disjoint-sets.js";
import { PLAIN } from "../graph/geometry.js";
import { passagesOf } from "../graph/layout.js";
import type { Passages } from "../graph/passages.js";

interface Survey {
  readonly passages: number;
  readonly mudPassages: number;
  readonly deadEnds: number;
  readonly connected: boolean;
}

export function analyzeMaze(text: string): Analysis {
  const fixed = parseMazeFile(text);
  const maze = passagesOf(fixed);
  const data = {
    width: maze.width,
    height: maze.height,
    cells: maze.nbCells,
    ...survey(maze),
    cheese: fixed.cheese?.length ?? null,
  };
  const lines = [
    `Size: ${data.width}x${data.height}`,
    `Cells: ${data.cells}${data.connected ? "" : ", in parts that do not connect"}`,
    `Passages: ${data.passages}, of which ${data.mudPassages} in mud`,
    `Dead ends: ${data.deadEnds}`,
    `Cheese: ${data.cheese ?? "placed when the game starts"}`,
  ];
  return { data, text: `${lines.join("\n")}\n` };
}

function survey(maze: Passages): Survey {
  const parts = new DisjointSets(maze.cellCount);
  let partCount = maze.nbCells;
  const counts = { passages: 0, mudPassages: 0, deadEnds: 0 };
  for (const cell of maze.cells()) {
    const neighbors = maze.neighbors(cell);
    if (neighbors.length === 1) counts.deadEnds++;
    for (const other of neighbors) {
      if (other < cell) continue;
      counts.passages++;
      if (maze.weightBetween(cell, other) > PLAIN) counts.mudPassages++;
      if (parts.join(other, cell)) partCount--;
    }
  }
  return { ...counts, connected: partCount === 1 };
}
