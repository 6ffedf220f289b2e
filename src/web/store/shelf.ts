/** The way back: a game that is left unfinished for another waits on a shelf. */
import type { SavedGame, StoreData } from "./format.js";
import { canCount, countGame } from "./records.js";

export function sameGame(one: SavedGame | undefined, other: SavedGame): boolean {
  const parts = ["replay", "seed", "standing", "milliseconds", "clicks"] as const;
  return parts.every((part) => one?.[part] === other[part]);
}

export function shelfOf({ shelved }: StoreData, game: string): SavedGame[] {
  return shelved[game] ?? [];
}

/** The game in progress, or just finished, and then those on the shelf. */
export function savedGamesOf(data: StoreData, game: string): SavedGame[] {
  return [...(game in data.games ? [data.games[game]] : []), ...shelfOf(data, game)];
}

export function shelve(data: StoreData, game: string, left: SavedGame): void {
  unshelve(data, game, left);
  data.shelved[game].unshift(left);
}

export function unshelve(data: StoreData, game: string, saved: SavedGame): void {
  data.shelved[game] = shelfOf(data, game).filter((other) => !sameGame(other, saved));
}

/** For a move in a ranked game. One that was left for it is lost, or a streak would mean nothing. */
export function loseShelved(data: StoreData, game: string): void {
  for (const left of shelfOf(data, game).filter(({ standing }) => standing === "open")) {
    countGame(data, game, left, "left");
    unshelve(data, game, left);
  }
}

/** Makes practice of every unfinished game that can no longer count. */
export function updateStandings(data: StoreData, game: string): void {
  const updated = (saved: SavedGame): SavedGame =>
    saved.standing === "open" && !canCount(data, game, saved.seed)
      ? { ...saved, standing: "practice" }
      : saved;
  if (game in data.games) data.games[game] = updated(data.games[game]);
  if (game in data.shelved) data.shelved[game] = data.shelved[game].map(updated);
}
