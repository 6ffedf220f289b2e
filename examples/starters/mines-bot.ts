import {
  type Action,
  type Minefield,
  Player,
  type Point,
  pointsAround,
  type View,
} from "gridarena/mines";

export default class MyBot extends Player {
  /** Called on each turn. view.tiles[y][x] is "hidden", "marked" or an open tile's number. */
  turn(field: Minefield, view: View): Action {
    const tileAt = ({ x, y }: Point) => view.tiles[y][x];
    const points = view.tiles.flatMap((row, y) => row.map((_, x) => ({ x, y })));
    const hidden = points.filter((point) => tileAt(point) === "hidden");
    const dangers = hidden.map((point) => {
      const around = pointsAround(field, point).map(tileAt);
      return around.filter((tile) => typeof tile === "number").reduce((sum, tile) => sum + tile, 0);
    });
    // Guesses where the numbers around are lowest. Can you prove that a tile is safe?
    const least = Math.min(...dangers);
    const safest = hidden.filter((_, index) => dangers[index] === least);
    return { type: "open", ...this.random.choice(safest) };
  }
}
