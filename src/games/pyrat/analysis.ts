import type { Analysis } from "../../core/entry.js";
import { parseMazeFile } from "./files.js";
import { Maze } from "./maze.js";

export function analyzeMaze(text: string): Analysis {
  const fixed = parseMazeFile(text);
  const maze = new Maze(fixed);
  const edges = maze.getEdges();
  const data = {
    width: maze.width,
    height: maze.height,
    cells: maze.nbVertices(),
    passages: edges.length,
    mudPassages: edges.filter(([from, to]) => maze.getWeight(from, to) > 1).length,
    deadEnds: maze.getVertices().filter((cell) => maze.getNeighbors(cell).length === 1).length,
    connected: maze.isConnected(),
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
