import {
  type Action,
  type Minefield,
  Player,
  type Point,
  pointsAround,
  type View,
} from "gridarena/mines";

/** There are this many mines among these hidden tiles. */
interface Clue {
  mines: number;
  hidden: Point[];
}

/** A move that the two clues prove together, or undefined. */
function fromTwoClues(a: Clue, b: Clue): Action | undefined {
  // TODO: add the rule.
  return undefined;
}

/** The points that are not among the others. */
function without(points: Point[], others: Point[]): Point[] {
  return points.filter(({ x, y }) => !others.some((p) => p.x === x && p.y === y));
}

export default class MyBot extends Player {
  turn(field: Minefield, view: View): Action {
    const tileAt = ({ x, y }: Point) => view.tiles[y][x];
    const points = view.tiles.flatMap((row, y) => row.map((_, x) => ({ x, y })));
    const clues: Clue[] = [];
    for (const point of points) {
      const number = tileAt(point);
      if (typeof number !== "number") continue;
      const around = pointsAround(field, point);
      const hidden = around.filter((each) => tileAt(each) === "hidden");
      const marked = around.filter((each) => tileAt(each) === "marked");
      if (hidden.length > 0) clues.push({ mines: number - marked.length, hidden });
    }

    // With an empty clue, your rule is the two rules of one number.
    clues.unshift({ mines: 0, hidden: [] });
    for (const a of clues) {
      for (const b of clues) {
        const move = fromTwoClues(a, b);
        if (move) return move;
      }
    }

    const unknown = points.filter((each) => tileAt(each) === "hidden");
    return { type: "open", ...this.random.choice(unknown) };
  }
}
