import { allCells } from "../../core/values/cells.js";
import { toPoint } from "../../games/mines/rules/geometry.js";
import type { MinesTypes } from "../../games/mines/rules/state.js";
import type { ObservationEncoder } from "./encoder.js";

/** A tile's byte, if it is not open. An open tile's is its number. */
const HIDDEN = 9;
const MARKED = 10;

/** Layer: the tiles. Number: 1 if a win needs marks. Points: the share of all tiles that is open. */
export const minesEncoder: ObservationEncoder<MinesTypes> = {
  layerCount: 1,
  numberCount: 1,
  winReward: 1,
  size: (field) => field,

  actions(field) {
    const points = allCells(field.width * field.height).map((cell) => toPoint(field, cell));
    const types = field.win === "marks" ? (["open", "mark"] as const) : (["open"] as const);
    return types.flatMap((type) => points.map(({ x, y }) => ({ type, x, y })));
  },

  start({ board, state }, _seat, observation) {
    const { layers, numbers } = observation;
    layers.fill(HIDDEN);
    numbers[0] = Number(board.win === "marks");
    // Not the game's score, which would give away a secret mine count.
    let open = 0;
    return {
      encode() {
        for (const cell of state.changedCells) {
          const tile = state.tileAt(cell);
          if (typeof tile === "number") open++;
          observation.layersChanged = true;
          layers[cell] = tile === "hidden" ? HIDDEN : tile === "marked" ? MARKED : tile;
        }
        return open / layers.length;
      },
    };
  },

  ranOutOfTurns: ({ won, lost }) => !(won || lost),
};
