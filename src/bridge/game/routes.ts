/** What Python's `pyrat` asks of the engine. */

import { checkMaze, makeMaze } from "./boards.js";
import type { FrameOrder } from "./frame.js";
import { openPage } from "./pages.js";
import { checkBuiltIn, startGame } from "./python-game.js";

export const GAME_ROUTES = {
  makeMaze,
  checkMaze,
  checkBuiltIn,
  startGame,
  openPage,
  drawFrame: async (order: FrameOrder) => (await import("./frame.js")).drawFrame(order),
};
