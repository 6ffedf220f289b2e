import { quote } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { type Action, SIDE_ACTIONS } from "../rules/actions.js";
import { cellsBeside, NONE, rowAndColumn, sideTowards, WALL } from "./geometry.js";
import { Graph, missingEdge, missingVertex } from "./graph.js";
import { layoutOf, untouchedPassages } from "./layout.js";
import type { Layout, Passages } from "./passages.js";

/** A graph whose vertices are cells of a grid. Each bot has its own, and may change it freely. */
export class Maze extends Graph<number> {
  readonly width: number;
  readonly height: number;
  /** Until its first change, a maze reads the engine's passages, and its graph stays empty. */
  #shared?: Passages;

  constructor(layout: Layout) {
    super();
    this.#shared = untouchedPassages(layout);
    const { width, height } = this.#shared ?? layout;
    this.width = width;
    this.height = height;
    if (!this.#shared) this.#copyDict(layout);
  }

  hasVertex(cell: number): boolean {
    return this.#shared ? this.#shared.hasCell(cell) : super.hasVertex(cell);
  }

  getVertices(): number[] {
    return this.#shared ? this.#shared.cells() : super.getVertices();
  }

  nbVertices(): number {
    return this.#shared ? this.#shared.nbCells : super.nbVertices();
  }

  getNeighbors(cell: number): number[] {
    if (!this.#shared) return super.getNeighbors(cell);
    if (!this.#shared.hasCell(cell)) throw missingVertex(cell);
    return this.#shared.neighbors(cell);
  }

  hasEdge(from: number, to: number): boolean {
    this.#checkCells(from, to);
    return this.#shared ? this.#shared.weightBetween(from, to) !== WALL : super.hasEdge(from, to);
  }

  getWeight(from: number, to: number): number {
    if (!this.#shared) return super.getWeight(from, to);
    const weight = this.#shared.weightBetween(from, to);
    if (weight !== WALL) return weight;
    throw this.hasVertex(from) ? missingEdge(from, to) : missingVertex(from);
  }

  getWidth(): number {
    return this.width;
  }

  getHeight(): number {
    return this.height;
  }

  addVertex(cell: number): void {
    if (!(Number.isInteger(cell) && cell >= 0 && cell < this.width * this.height)) {
      throw new Error(`${quote(cell)} is not a cell of a ${this.width}x${this.height} maze`);
    }
    super.addVertex(cell);
  }

  /** Always two-way, between cells that lie side by side. One that exists keeps its weight. */
  addEdge(from: number, to: number, weight = 1): void {
    if (sideTowards(this, from, to) === NONE) throw notSideBySide(from, to);
    if (!this.hasEdge(to, from)) super.addEdge(from, to, weight, true);
  }

  iToRc(cell: number): [row: number, col: number] {
    return rowAndColumn(this, cell);
  }

  rcToI(row: number, col: number): number {
    return row * this.width + col;
  }

  iExists(cell: number): boolean {
    return this.hasVertex(cell);
  }

  rcExists(row: number, col: number): boolean {
    return col >= 0 && col < this.width && this.iExists(this.rcToI(row, col));
  }

  /** `to` minus `from`. */
  coordsDifference(from: number, to: number): [rows: number, cols: number] {
    this.#checkCells(from, to);
    const [fromRow, fromCol] = this.iToRc(from);
    const [toRow, toCol] = this.iToRc(to);
    return [toRow - fromRow, toCol - fromCol];
  }

  /**
   * The action that points from one cell to the next, whether or not a wall is between them. As in
   * PyRat, cells that are not side by side give null. The type leaves that out, as it does for an
   * index past an array's end, so that `turn` can return the result as it is.
   */
  locationsToAction(from: number, to: number): Action {
    this.#checkCells(from, to);
    if (from === to) return "nothing";
    const side = sideTowards(this, from, to);
    return side === NONE ? (null as never) : SIDE_ACTIONS[side];
  }

  locationsToActions(path: readonly number[]): Action[] {
    return path.slice(1).map((cell, index) => {
      const action = this.locationsToAction(path[index], cell);
      if (action === null) throw notSideBySide(path[index], cell);
      return action;
    });
  }

  /** Indexed by cell, so a hole is a row of zeros. */
  asMatrix(): number[][] {
    return this.matrixOver(allCells(this.width * this.height));
  }

  toJSON(): Layout {
    if (this.#shared) return layoutOf(this.#shared);
    return { width: this.width, height: this.height, maze: this.asDict() };
  }

  protected possibleSources(cell: number): number[] {
    return cellsBeside(this, cell);
  }

  protected beforeChange(): void {
    const shared = this.#shared;
    if (!shared) return;
    this.#shared = undefined;
    for (const cell of shared.cells()) {
      const neighbors = shared.neighbors(cell);
      const weights = neighbors.map((other) => shared.weightBetween(cell, other));
      this.setLinks(cell, neighbors, weights);
    }
  }

  #checkCells(from: number, to: number): void {
    if (!this.hasVertex(from)) throw missingVertex(from);
    if (!this.hasVertex(to)) throw missingVertex(to);
  }

  #copyDict({ maze: dict, order }: Layout): void {
    const ascending = (cell: number): number[] => [cell, ...cellsBeside(this, cell)];
    for (const [cell, ...others] of order ?? allCells(this.width * this.height).map(ascending)) {
      const links = dict[cell];
      if (!links) continue;
      const neighbors = others.filter((other) => links[other] !== undefined);
      const weights = neighbors.map((other) => links[other]);
      this.setLinks(cell, neighbors, weights);
    }
  }
}

function notSideBySide(from: number, to: number): Error {
  return new Error(`Cells ${quote(from)} and ${quote(to)} are not side by side`);
}
