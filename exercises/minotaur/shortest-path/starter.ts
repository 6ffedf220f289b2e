import {
  type Action,
  DIRECTIONS,
  type Maze,
  neighbor,
  Player,
  type Position,
  tileAt,
  type View,
} from "gridarena/minotaur";

/** The distances from start, as steps[row][col]. A wall's is Infinity. */
function stepsFrom(maze: Maze, start: Position): number[][] {
  const steps = maze.grid.map(() => new Array(maze.cols).fill(Infinity));
  steps[start.row][start.col] = 0;
  const queue = [start];

  // TODO: explore the positions in the queue, until none is left.

  return steps;
}

export default class MyBot extends Player {
  toExit: number[][] = [];

  preprocessing(maze: Maze): void {
    this.toExit = stepsFrom(maze, maze.exit);
  }

  turn(maze: Maze, view: View): Action {
    const costs = DIRECTIONS.map((direction) => {
      const { row, col } = neighbor(view.hero, direction);
      return this.toExit[row][col];
    });
    return DIRECTIONS[costs.indexOf(Math.min(...costs))];
  }
}
