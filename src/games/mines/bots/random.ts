import { allCells } from "../../../core/values/cells.js";
import { toPoint } from "../rules/geometry.js";
import { Player } from "../rules/player.js";
import type { Action, Minefield, View } from "../rules/types.js";

/** Opens hidden tiles at random. It marks only when every tile that is left must be a mine. */
export class RandomBot extends Player {
  /** In random order, so that the last hidden one is a uniform choice. */
  private untried: number[] = [];
  private unopenedCount = 0;

  preprocessing(field: Minefield): void {
    const cells = allCells(field.width * field.height);
    this.untried = this.random.shuffled(cells);
    this.unopenedCount = cells.length;
  }

  turn(field: Minefield, view: View): Action {
    this.observe(view);
    return this.guess(field, view);
  }

  protected observe({ tiles, changed }: View): void {
    this.unopenedCount -= changed.filter(({ x, y }) => typeof tiles[y][x] === "number").length;
  }

  protected guess(field: Minefield, { tiles }: View): Action {
    const type = this.unopenedCount <= field.mineCount.min ? "mark" : "open";
    for (let cell = this.untried.pop(); cell !== undefined; cell = this.untried.pop()) {
      const { x, y } = toPoint(field, cell);
      if (tiles[y][x] === "hidden") return { type, x, y };
    }
    throw new Error("No tile is left hidden");
  }
}
