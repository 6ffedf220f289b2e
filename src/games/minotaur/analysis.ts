import type { Analysis } from "../../core/entry.js";
import { counted } from "../../core/text.js";
import { parseMaze } from "./files.js";
import { distancesFrom, EXIT, findAll, START } from "./grid.js";

export function analyzeMaze(text: string): Analysis {
  const grid = parseMaze(text);
  const rows = grid.length;
  const cols = grid[0].length;
  const shortestPath = distancesFrom(grid, findAll(grid, START)[0])(findAll(grid, EXIT)[0]);
  return {
    data: { rows, cols, shortestPath },
    text: `Size: ${counted(rows, "row")} by ${counted(cols, "column")}\nShortest path: ${counted(shortestPath, "move")}\n`,
  };
}
