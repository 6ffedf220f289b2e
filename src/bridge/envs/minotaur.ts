import { DIRECTIONS } from "../../games/minotaur/rules/grid.js";
import type { MinotaurTypes } from "../../games/minotaur/rules/state.js";
import type { Lens } from "./lens.js";

/** Layer: the grid's characters. Numbers: the hero's cell, the minotaur's, its heading, the turn. */
export const minotaurLens: Lens<MinotaurTypes> = {
  layerCount: 1,
  numberCount: 4,
  stake: 1,
  size: ({ rows, cols }) => ({ width: cols, height: rows }),
  actions: () => DIRECTIONS,

  watch({ grid, rows, cols }, _seat, { layers, numbers }) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) layers[row * cols + col] = grid[row].charCodeAt(col);
    }
    return {
      look({ hero, minotaur, heading, turn }) {
        numbers[0] = hero.row * cols + hero.col;
        numbers[1] = minotaur.row * cols + minotaur.col;
        numbers[2] = heading ? DIRECTIONS.indexOf(heading) : -1;
        numbers[3] = turn;
        return 0;
      },
    };
  },

  ranOutOfTurns: ({ won, lost }) => !(won || lost),
};
