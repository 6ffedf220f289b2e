import {
  type Action,
  type Minefield,
  Player,
  type Point,
  pointsAround,
  type View,
} from "gridarena/mines";

export default class MyBot extends Player {
  turn(field: Minefield, view: View): Action {
    // A tile is "hidden", "marked" or a number.
    const tileAt = ({ x, y }: Point) => view.tiles[y][x];
    const points = view.tiles.flatMap((row, y) => row.map((_, x) => ({ x, y })));

    for (const point of points) {
      const number = tileAt(point);
      if (typeof number !== "number") continue;
      const around = pointsAround(field, point);
      const hidden = around.filter((each) => tileAt(each) === "hidden");
      const marked = around.filter((each) => tileAt(each) === "marked");
      if (hidden.length === 0) continue;

      // TODO: return a move, if one of the two rules gives one.
    }

    const unknown = points.filter((each) => tileAt(each) === "hidden");
    return { type: "open", ...this.random.choice(unknown) };
  }
}
