import type { Game } from "../../../core/game.js";
import { findInGrid } from "../../../core/values/cells.js";
import { checkBoard, generateBoard } from "./board.js";
import type { MinesTypes } from "./state.js";
import { MinesState } from "./state.js";

export const mines: Game<MinesTypes> = {
  id: "mines",
  rulesVersion: 1,
  generate: generateBoard,
  checkBoard,
  setting: ({ width, height, mineCount, first, win, maxTurns, start }) => ({
    width,
    height,
    mineCount: { ...mineCount },
    first,
    win,
    maxTurns,
    ...(start && { start: { ...start } }),
  }),
  start: (board) => new MinesState(board),
  findCell(board, value) {
    const found = findInGrid(board, value, ["x", "y"]);
    return found && { ...found, cell: found };
  },
};
