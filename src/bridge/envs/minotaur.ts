import { DIRECTIONS } from "../../games/minotaur/rules/grid.js";
import type { MinotaurTypes } from "../../games/minotaur/rules/state.js";
import type { ObservationEncoder } from "./encoder.js";

/** Layer: the grid's characters. Numbers: the hero's cell, the minotaur's, its heading, the turn. */
export const minotaurEncoder: ObservationEncoder<MinotaurTypes> = {
  layerCount: 1,
  numberCount: 4,
  winReward: 1,
  size: ({ rows, cols }) => ({ width: cols, height: rows }),
  actions: () => DIRECTIONS,

  start({ board: { grid }, state }, _seat, { layers, numbers }) {
    const cols = grid[0].length;
    for (let row = 0; row < grid.length; row++) {
      for (let col = 0; col < cols; col++) layers[row * cols + col] = grid[row].charCodeAt(col);
    }
    return {
      encode() {
        const { hero, minotaur, heading, turn } = state;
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
