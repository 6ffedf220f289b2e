import { toCell, toPoint } from "../rules/geometry.js";
import { Neighbors } from "../rules/neighbors.js";
import type { Action, Minefield, Tile, View } from "../rules/types.js";
import { RandomBot } from "./random.js";

/** Plays what any single number proves, and guesses at random when none proves anything. */
export class SimpleBot extends RandomBot {
  /** By cell: the tiles as the views have shown them. */
  private tiles: Tile[] = [];
  /** Numbers that are new, or whose surroundings changed: only these can have anything to say. */
  private toCheck: number[] = [];

  preprocessing(field: Minefield): void {
    super.preprocessing(field);
    this.tiles = new Array<Tile>(field.width * field.height).fill("hidden");
    this.toCheck = [];
  }

  turn(field: Minefield, view: View): Action {
    this.observe(view);
    const neighbors = Neighbors.of(field);
    for (const point of view.changed) {
      const cell = toCell(field, point);
      this.tiles[cell] = view.tiles[point.y][point.x];
      this.check(cell);
      for (const step of neighbors.steps(cell)) this.check(cell + step);
    }

    // A number that yields a move comes back to the list, since that move changes its surroundings.
    for (let cell = this.toCheck.pop(); cell !== undefined; cell = this.toCheck.pop()) {
      const action = this.deduce(field, cell, neighbors.steps(cell));
      if (action) return action;
    }
    return this.guess(field, view);
  }

  private check(cell: number): void {
    const tile = this.tiles[cell];
    if (typeof tile === "number" && tile > 0) this.toCheck.push(cell);
  }

  /** A move that the number on `cell` proves right, if there is one. */
  private deduce(field: Minefield, cell: number, steps: readonly number[]): Action | undefined {
    let minesLeft = this.tiles[cell] as number;
    const hidden: number[] = [];
    for (const step of steps) {
      if (this.tiles[cell + step] === "marked") minesLeft--;
      if (this.tiles[cell + step] === "hidden") hidden.push(cell + step);
    }
    if (hidden.length === 0 || (minesLeft > 0 && minesLeft < hidden.length)) return undefined;
    const { x, y } = toPoint(field, hidden[0]);
    return { type: minesLeft === 0 ? "open" : "mark", x, y };
  }
}
