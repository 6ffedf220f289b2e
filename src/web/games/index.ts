/** The games that the browser app can draw. */
import { checkChoice } from "../../core/values/checks.js";
import { webMines } from "./mines/index.js";
import { webMinotaur } from "./minotaur/index.js";
import { webPyRat } from "./pyrat/index.js";
import type { WebGame } from "./web-game.js";

export const WEB_GAMES: readonly WebGame[] = [webMinotaur, webMines, webPyRat];

export function findWebGame(id: string): WebGame {
  const ids = WEB_GAMES.map(({ entry }) => entry.game.id);
  return WEB_GAMES[ids.indexOf(checkChoice("the game", id, ids))];
}
