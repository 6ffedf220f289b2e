import { type Point, pointsAround } from "../geometry.js";
import type { Action, Minefield, Tile, View } from "../types.js";
import { RandomBot } from "./random.js";

/** Plays what any single number proves, and guesses at random when none proves anything. */
export class SimpleBot extends RandomBot {
  /** Tiles that changed, or whose surroundings did: only these can have anything new to say. */
  private toCheck: Point[] = [];

  turn(field: Minefield, view: View): Action {
    this.observe(view);
    for (const point of view.changed) this.toCheck.push(point, ...pointsAround(field, point));

    // A tile that yields a move comes back to the list, since that move changes its surroundings.
    for (let point = this.toCheck.pop(); point; point = this.toCheck.pop()) {
      const action = deduce(field, view, point);
      if (action) return action;
    }
    return this.guess(field, view);
  }
}

/** A move that the number at `point` proves right, if there is one. */
function deduce(field: Minefield, { tiles }: View, point: Point): Action | undefined {
  const number = tiles[point.y][point.x];
  if (typeof number !== "number") return undefined;
  const around = pointsAround(field, point);
  const those = (tile: Tile): Point[] => around.filter(({ x, y }) => tiles[y][x] === tile);
  const hidden = those("hidden");
  if (hidden.length === 0) return undefined;

  const minesLeft = number - those("marked").length;
  if (minesLeft === 0) return { type: "open", ...hidden[0] };
  return minesLeft === hidden.length ? { type: "mark", ...hidden[0] } : undefined;
}
