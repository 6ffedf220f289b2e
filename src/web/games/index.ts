/** The games that the browser app can draw. */
import { checkChoice } from "../../core/values/checks.js";
import { webMines } from "./mines/index.js";
import { webMinotaur } from "./minotaur/index.js";
import type { PlayableGame } from "./playable-game.js";
import { webPyRat } from "./pyrat/index.js";

export const WEB_GAMES: readonly PlayableGame[] = [webMinotaur, webMines, webPyRat];

export function findWebGame(id: string): PlayableGame {
  const ids = WEB_GAMES.map(({ entry }) => entry.game.id);
  return WEB_GAMES[ids.indexOf(checkChoice("the game", id, ids))];
}
