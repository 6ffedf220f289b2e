/**
 * The maze that PyRat 6.2.14 makes from a seed, with its cells and neighbors in the same order.
 *
 * The generator one folder up gives mazes of the same kind, from far fewer draws. It stays the
 * default: it is several times as fast, and a stored tournament's seeds must keep their boards.
 */
import { PLAIN, sideTowards } from "../../graph/geometry.js";
import { Grid } from "../../graph/grid.js";
import { Passages } from "../../graph/passages.js";
import type { RandomMazeAlgorithm } from "../../rules/types.js";
import { type Recipe, share } from "../recipe.js";
import { digHoles, growFromCenter, type OrderedMaze, removeFrom } from "./cells.js";
import { PythonRandom } from "./python-random.js";

type Edge = readonly [number, number];

export function originalPassages(
  algorithm: RandomMazeAlgorithm,
  { size, cellCount, wallPercentage, mudPercentage, mudRange }: Recipe,
  random: PythonRandom,
): Passages {
  const grid = Grid.of(size);
  const maze =
    algorithm === "holes_on_side"
      ? growFromCenter(grid, cellCount, random)
      : digHoles(grid, cellCount, algorithm === "big_holes", random);
  addWalls(maze, wallPercentage, random);

  const passages = new Passages(grid);
  const edges = random.shuffled(edgesOf(maze));
  const mudCount = share(edges.length, mudPercentage);
  for (const [index, edge] of edges.entries()) {
    let weight = PLAIN;
    if (index < mudCount) {
      weight = mudRange.min + random.int(mudRange.max - mudRange.min + 1);
      // PyRat changes a weight by adding the edge again, which changes the order too.
      unlink(maze, edge);
      link(maze, edge);
    }
    passages.setWeight(edge[0], sideTowards(grid, ...edge), weight);
  }
  passages.setOrder(maze.cells.map((cell) => [cell, ...maze.neighbors[cell]]));
  return passages;
}

/** Closes every edge outside a spanning tree, and then opens some again. */
function addWalls(maze: OrderedMaze, percentage: number, random: PythonRandom): void {
  const parentOf = spanningTree(maze, new PythonRandom(random.seed()));
  const walls = edgesOf(maze).filter(([a, b]) => parentOf[a] !== b && parentOf[b] !== a);
  for (const wall of walls) unlink(maze, wall);
  const shortcuts = random.shuffled(walls).slice(share(walls.length, percentage));
  for (const shortcut of shortcuts) link(maze, shortcut);
}

/** The cells queue in random order. Each joins a neighbor in the tree, or goes to the back. */
function spanningTree({ cells, neighbors }: OrderedMaze, random: PythonRandom): Int32Array {
  const outside = -1;
  const parentOf = new Int32Array(neighbors.length).fill(outside);
  const isInTree = (cell: number): boolean => parentOf[cell] !== outside;
  let [root, ...queue] = random.shuffled(cells);
  parentOf[root] = root;
  while (queue.length > 0) {
    queue = queue.filter((cell) => {
      parentOf[cell] = random.shuffled(neighbors[cell]).find(isInTree) ?? outside;
      return !isInTree(cell);
    });
  }
  return parentOf;
}

/** Each edge is listed from the end that comes first. */
function edgesOf({ cells, neighbors }: OrderedMaze): Edge[] {
  const edges: Edge[] = [];
  const isDone = new Uint8Array(neighbors.length);
  for (const cell of cells) {
    for (const other of neighbors[cell]) if (!isDone[other]) edges.push([cell, other]);
    isDone[cell] = 1;
  }
  return edges;
}

function link({ neighbors }: OrderedMaze, [a, b]: Edge): void {
  neighbors[a].push(b);
  neighbors[b].push(a);
}

function unlink({ neighbors }: OrderedMaze, [a, b]: Edge): void {
  removeFrom(neighbors[a], b);
  removeFrom(neighbors[b], a);
}
