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
    const isHidden = ({ x, y }: Point) => view.tiles[y][x] === "hidden";
    const isMarked = ({ x, y }: Point) => view.tiles[y][x] === "marked";
    const points = view.tiles.flatMap((row, y) => row.map((_, x) => ({ x, y })));

    for (const point of points) {
      const number = view.tiles[point.y][point.x];
      if (typeof number !== "number" || number === 0) continue;
      const around = pointsAround(field, point);
      const hidden = around.filter(isHidden);
      const minesLeft = number - around.filter(isMarked).length;
      if (hidden.length === 0) continue;
      if (minesLeft === 0) return { type: "open", ...hidden[0] };
      if (minesLeft === hidden.length) return { type: "mark", ...hidden[0] };
    }
    // No single number proves anything, so it guesses. What could two numbers prove together?
    return { type: "open", ...this.random.choice(points.filter(isHidden)) };
  }
}
