/** The way back: a game that is left unfinished for another waits on a shelf, one for each game. */
import type { SavedGame, StoreData } from "./format.js";
import { countGame } from "./records.js";

/** A ranked game never gives up its place to a practice one. */
export function shelve({ shelved }: StoreData, game: string, left: SavedGame): void {
  if (left.standing === "open" || shelved[game]?.standing !== "open") shelved[game] = left;
}

/** For a move in a ranked game. One that was left for it is lost, or a streak would mean nothing. */
export function clearShelf(data: StoreData, game: string): void {
  const left = data.shelved[game];
  if (left?.standing === "open") countGame(data, game, left.level);
  delete data.shelved[game];
}
