import type { Maze } from "../../games/pyrat/graph/maze.js";
import { ACTIONS } from "../../games/pyrat/rules/actions.js";
import { type GameState, seatsOf } from "../../games/pyrat/rules/game-state.js";
import { Scoreboard } from "../../games/pyrat/rules/scoreboard.js";
import type { PyRatTypes } from "../../games/pyrat/rules/types.js";
import type { Lens } from "./lens.js";

const [SOUTH_LAYER, EAST_LAYER, CHEESE_LAYER] = [0, 1, 2];
const NUMBERS_A_PLAYER = 4;
const LARGEST_BYTE = 255;

/**
 * Layers: the turns that a step south takes, the same for east, and cheese. Numbers, for the player
 * and then its rival: its cell, where it will land from mud, in how many turns, and its score in
 * halves. An absent cell is -1. Points: the player's lead.
 */
export const pyratLens: Lens<PyRatTypes> = {
  layerCount: 3,
  numberCount: 2 * NUMBERS_A_PLAYER,
  stake: 0,
  size: (maze) => maze,
  actions: () => ACTIONS,

  watch(maze, seat, { layers, numbers }) {
    const cellCount = maze.width * maze.height;
    const cheeseLayer = layers.subarray(CHEESE_LAYER * cellCount);
    let cheeseCount = -1;
    writePassages(maze, layers);
    numbers.set([-1, -1, 0, 0], NUMBERS_A_PLAYER);
    return {
      look(view) {
        if (view.cheese.length !== cheeseCount) {
          cheeseCount = view.cheese.length;
          cheeseLayer.fill(0);
          for (const cell of view.cheese) cheeseLayer[cell] = 1;
        }
        const score = writePlayer(view, seat, numbers, 0);
        if (view.players.length === 1) return score;
        return score - writePlayer(view, 1 - seat, numbers, NUMBERS_A_PLAYER);
      },
    };
  },

  ranOutOfTurns(state) {
    const view = state.view(0);
    return !Scoreboard.of(seatsOf(view)).isDecided(view.cheese.length);
  },
};

function writePassages(maze: Maze, layers: Uint8Array): void {
  const { width, height } = maze;
  layers.fill(0);
  for (const cell of maze.getVertices()) {
    for (const beyond of maze.getNeighbors(cell)) {
      if (beyond < cell) continue;
      const layer = beyond === cell + width ? SOUTH_LAYER : EAST_LAYER;
      layers[layer * width * height + cell] = Math.min(maze.getWeight(cell, beyond), LARGEST_BYTE);
    }
  }
}

/** Returns its score. */
function writePlayer(view: GameState, seat: number, numbers: Int32Array, at: number): number {
  const name = view.players[seat];
  const { target, count } = view.muds[name];
  const score = view.scorePerPlayer[name];
  numbers[at] = view.playerLocations[name];
  numbers[at + 1] = target ?? -1;
  numbers[at + 2] = count;
  numbers[at + 3] = 2 * score;
  return score;
}
