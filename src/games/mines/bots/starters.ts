/** What `gridarena new mines` writes. */
import type { Starters } from "../../../catalogue/bot-kit.js";

export const STARTERS: Starters = {
  ts: (
    className,
  ) => `import { type Action, type Minefield, Player, type Point, pointsAround, type View } from "gridarena/mines";

export default class ${className} extends Player {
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
`,

  js: (className) => `import { Player, pointsAround } from "gridarena/mines";

export default class ${className} extends Player {
  /** Called on each turn. view.tiles[y][x] is "hidden", "marked" or an open tile's number. */
  turn(field, view) {
    const isHidden = ({ x, y }) => view.tiles[y][x] === "hidden";
    const isMarked = ({ x, y }) => view.tiles[y][x] === "marked";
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
`,

  py: (className) => `import random

from gridarena.mines import Action, Minefield, Player, Point, View, points_around


class ${className}(Player):
    def turn(self, field: Minefield, view: View) -> Action:
        """Called on each turn. view.tiles[y][x] is "hidden", "marked" or an open tile's number."""
        tiles = view.tiles
        points = [Point(x, y) for y in range(field.height) for x in range(field.width)]

        for point in points:
            number = tiles[point.y][point.x]
            if not isinstance(number, int) or number == 0:
                continue
            around = points_around(field, point)
            hidden = [(x, y) for x, y in around if tiles[y][x] == "hidden"]
            mines_left = number - sum(tiles[y][x] == "marked" for x, y in around)
            if hidden and mines_left == 0:
                return Action("open", *hidden[0])
            if hidden and mines_left == len(hidden):
                return Action("mark", *hidden[0])

        # No single number proves anything, so it guesses. What could two numbers prove together?
        hidden = [(x, y) for x, y in points if tiles[y][x] == "hidden"]
        return Action("open", *random.choice(hidden))
`,
};
