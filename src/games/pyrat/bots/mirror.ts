import type { Mirror } from "../../../catalogue/bot-kit.js";
import { sideTowards } from "../graph/geometry.js";
import { layoutOf } from "../graph/layout.js";
import { Maze } from "../graph/maze.js";
import { Passages } from "../graph/passages.js";
import type { GameState } from "../rules/game-state.js";
import type { PyRatState, PyRatTypes } from "../rules/state.js";
import { ViewWriter } from "../rules/view-writer.js";

/** Writes views as the engine does, from the same facts, so nothing is written twice. */
export class PyRatMirror implements Mirror<PyRatTypes> {
  readonly #state: PyRatState;
  readonly #maxTurns: number;
  #writer?: ViewWriter;
  /** A slice of the engine's own list would belong to the engine's realm. */
  #cheese: number[] = [];

  constructor(state: PyRatState, seat: number) {
    this.#state = state;
    this.#maxTurns = state.preprocessingView(seat).maxTurns;
  }

  /** Going by way of the maze's dict would cost as much as the rest of a game. */
  setting(maze: Maze): Maze {
    const passages = new Passages(maze);
    for (const cell of maze.getVertices()) {
      for (const neighbor of maze.getNeighbors(cell)) {
        if (neighbor < cell) continue;
        passages.setWeight(
          cell,
          sideTowards(passages, cell, neighbor),
          maze.getWeight(cell, neighbor),
        );
      }
    }
    const { order } = maze.toJSON();
    if (order) passages.setOrder(order);
    return new Maze(layoutOf(passages));
  }

  view(preprocessing: boolean): GameState {
    const { rats, turn, cheese, scores } = this.#state;
    if (cheese.length !== this.#cheese.length) this.#cheese = [...cheese];
    if (preprocessing) return new ViewWriter(rats, this.#maxTurns).write(0, this.#cheese, scores);
    this.#writer ??= new ViewWriter(rats, this.#maxTurns);
    return this.#writer.write(turn + 1, this.#cheese, scores);
  }
}
