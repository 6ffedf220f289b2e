import { EAST, NONE, SOUTH } from "../../games/pyrat/graph/geometry.js";
import { passagesOf } from "../../games/pyrat/graph/layout.js";
import type { Passages } from "../../games/pyrat/graph/passages.js";
import { ACTIONS } from "../../games/pyrat/rules/actions.js";
import { seatsOf } from "../../games/pyrat/rules/game-state.js";
import { Scoreboard } from "../../games/pyrat/rules/scoreboard.js";
import type { PyRatState, PyRatTypes } from "../../games/pyrat/rules/state.js";
import type { ObservationEncoder } from "./encoder.js";

const [SOUTH_LAYER, EAST_LAYER, CHEESE_LAYER] = [0, 1, 2];
const NUMBERS_A_PLAYER = 4;
const LARGEST_BYTE = 255;

/**
 * Layers: the turns that a step south takes, the same for east, and cheese. Numbers, for the player
 * and then its rival: its cell, where it will land from mud, in how many turns, and its score in
 * halves. An absent cell is -1. Points: the player's lead.
 */
export const pyratEncoder: ObservationEncoder<PyRatTypes> = {
  layerCount: 3,
  numberCount: 2 * NUMBERS_A_PLAYER,
  winReward: 0,
  size: (maze) => maze,
  actions: () => ACTIONS,

  start({ board, state }, seat, observation) {
    const { layers, numbers } = observation;
    const maze = passagesOf(board);
    const cheeseLayer = layers.subarray(CHEESE_LAYER * maze.cellCount);
    let cheeseCount = -1;
    writePassages(maze, layers);
    numbers.set([NONE, NONE, 0, 0], NUMBERS_A_PLAYER);
    return {
      encode() {
        if (state.cheese.length !== cheeseCount) {
          cheeseCount = state.cheese.length;
          observation.layersChanged = true;
          cheeseLayer.fill(0);
          for (const cell of state.cheese) cheeseLayer[cell] = 1;
        }
        const score = writePlayer(state, seat, numbers, 0);
        if (state.rats.length === 1) return score;
        return score - writePlayer(state, 1 - seat, numbers, NUMBERS_A_PLAYER);
      },
    };
  },

  ranOutOfTurns(state) {
    const view = state.view(0);
    return !Scoreboard.of(seatsOf(view)).isDecided(view.cheese.length);
  },
};

function writePassages(maze: Passages, layers: Uint8Array): void {
  const { cellCount } = maze;
  for (let cell = 0; cell < cellCount; cell++) {
    layers[SOUTH_LAYER * cellCount + cell] = Math.min(maze.weight(cell, SOUTH), LARGEST_BYTE);
    layers[EAST_LAYER * cellCount + cell] = Math.min(maze.weight(cell, EAST), LARGEST_BYTE);
  }
}

/** Returns its score. */
function writePlayer(state: PyRatState, seat: number, numbers: Int32Array, at: number): number {
  const { cell, target, mudCount } = state.rats[seat];
  const score = state.scores[seat];
  numbers[at] = cell;
  numbers[at + 1] = target;
  numbers[at + 2] = mudCount;
  numbers[at + 3] = 2 * score;
  return score;
}
