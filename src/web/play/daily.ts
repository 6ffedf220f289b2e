/** The daily board. The date is its seed, so it is the same for everyone and needs no server. */
import type { WebGame } from "../games/web-game.js";
import type { GameResult, Level, SavedGame } from "../store/format.js";
import { findRecord } from "../store/records.js";
import { shelfOf } from "../store/shelf.js";
import { store } from "../store/store.js";
import { dealer } from "./dealer.js";

export const DAILY: Level = { id: "daily", label: "Daily board" };

const PREFIX = "daily-";
const DAY_MS = 24 * 60 * 60 * 1000;

/** By the player's own calendar, as in 2027-01-31. */
export function today(): string {
  const now = new Date();
  return spellDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dateOf({ seed }: { readonly seed: string }): string {
  return seed.slice(PREFIX.length);
}

/** Goes back to today's game if it has been begun. Only the first try counts. */
export async function playDaily(webGame: WebGame): Promise<void> {
  const seed = PREFIX + today();
  const isTodays = (saved?: Pick<SavedGame, "seed" | "level">): boolean =>
    saved?.seed === seed && saved.level.id === DAILY.id;
  if (isTodays(dealer.current(webGame))) return;
  const left = shelfOf(store.data, webGame.entry.game.id).find(isTodays);
  if (left) return dealer.resume(webGame, left);
  await dealer.deal(webGame, { flags: webGame.daily ?? {}, bots: [], level: DAILY }, seed);
}

export function dailyResults({ entry }: WebGame): GameResult[] {
  return findRecord(store.data.records, entry.game.id, DAILY)?.results ?? [];
}

/** Days in a row that were won. A day that is missed ends a streak, but today is not missed yet. */
export function dailyStreaks(
  results: readonly GameResult[],
  date = today(),
): { streak: number; bestStreak: number } {
  const streaks = new Map<string, number>();
  for (const { seed, outcome } of results.toSorted((a, b) => a.seed.localeCompare(b.seed))) {
    const day = dateOf({ seed });
    streaks.set(day, outcome === "won" ? 1 + (streaks.get(dayBefore(day)) ?? 0) : 0);
  }
  const streak = streaks.get(date) ?? streaks.get(dayBefore(date)) ?? 0;
  return { streak, bestStreak: Math.max(0, ...streaks.values()) };
}

function dayBefore(date: string): string {
  return spellDate(Date.parse(date) - DAY_MS);
}

function spellDate(time: number): string {
  return new Date(time).toJSON()?.slice(0, 10);
}
