/** What `gridarena new minotaur` writes. */
import type { Starters } from "../../../catalogue/bot-kit.js";

export const STARTERS: Starters = {
  ts: (
    className,
  ) => `import { type Action, DIRECTIONS, type Maze, neighbor, Player, tileAt, type View } from "gridarena/minotaur";

export default class ${className} extends Player {
  /** How often the hero has stood on each cell, as visits[row][col]. */
  visits: number[][] = [];

  /** Called once, before the first turn. */
  preprocessing(maze: Maze, view: View): void {
    this.visits = maze.grid.map(() => new Array(maze.cols).fill(0));
  }

  /** Called on each turn. Returns "up", "down", "left" or "right". */
  turn(maze: Maze, view: View): Action {
    this.visits[view.hero.row][view.hero.col]++;
    const visitsAfter = (direction: Action) => {
      const next = neighbor(view.hero, direction);
      return tileAt(maze.grid, next) === "*" ? Infinity : this.visits[next.row][next.col];
    };
    // Goes where it has been least. Can you make use of maze.exit and view.minotaur?
    const fewest = Math.min(...DIRECTIONS.map(visitsAfter));
    return this.random.choice(DIRECTIONS.filter((direction) => visitsAfter(direction) === fewest));
  }
}
`,

  js: (className) => `import { DIRECTIONS, neighbor, Player, tileAt } from "gridarena/minotaur";

export default class ${className} extends Player {
  /** How often the hero has stood on each cell, as visits[row][col]. */
  visits = [];

  /** Called once, before the first turn. */
  preprocessing(maze, view) {
    this.visits = maze.grid.map(() => new Array(maze.cols).fill(0));
  }

  /** Called on each turn. Returns "up", "down", "left" or "right". */
  turn(maze, view) {
    this.visits[view.hero.row][view.hero.col]++;
    const visitsAfter = (direction) => {
      const next = neighbor(view.hero, direction);
      return tileAt(maze.grid, next) === "*" ? Infinity : this.visits[next.row][next.col];
    };
    // Goes where it has been least. Can you make use of maze.exit and view.minotaur?
    const fewest = Math.min(...DIRECTIONS.map(visitsAfter));
    return this.random.choice(DIRECTIONS.filter((direction) => visitsAfter(direction) === fewest));
  }
}
`,

  py: (className) => `import random
from collections import Counter

from gridarena.minotaur import DIRECTIONS, Action, Maze, Player, Position, View, neighbor, tile_at


class ${className}(Player):
    def preprocessing(self, maze: Maze, view: View) -> None:
        """Called once, before the first turn."""
        self.visits: Counter[Position] = Counter()

    def turn(self, maze: Maze, view: View) -> Action:
        """Called on each turn. Returns "up", "down", "left" or "right"."""
        self.visits[view.hero] += 1
        visits_after = {
            direction: self.visits[neighbor(view.hero, direction)]
            for direction in DIRECTIONS
            if tile_at(maze.grid, neighbor(view.hero, direction)) != "*"
        }
        # Goes where it has been least. Can you make use of maze.exit and view.minotaur?
        fewest = min(visits_after.values())
        return random.choice([way for way, visits in visits_after.items() if visits == fewest])
`,
};
