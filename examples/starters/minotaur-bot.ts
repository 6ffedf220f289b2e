import {
  type Action,
  DIRECTIONS,
  type Maze,
  neighbor,
  Player,
  tileAt,
  type View,
} from "gridarena/minotaur";

export default class MyBot extends Player {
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
