import type { Level, LevelRecord } from "./format.js";
import { store } from "./store.js";

/** Counts one game, and returns the feats in which it set a new best. A loss has no feats. */
export function countGame(game: string, level: Level, feats?: Record<string, number>): string[] {
  const newBests: string[] = [];
  store.update(({ records }) => {
    const record = recordFor(records, game, level);
    record.played++;
    if (feats) record.won++;
    record.streak = feats ? record.streak + 1 : 0;
    record.bestStreak = Math.max(record.bestStreak, record.streak);
    for (const [feat, figure] of Object.entries(feats ?? {})) {
      if (figure >= (record.bests[feat] ?? Infinity)) continue;
      record.bests[feat] = figure;
      newBests.push(feat);
    }
  });
  return newBests;
}

function recordFor(records: LevelRecord[], game: string, level: Level): LevelRecord {
  const known = records.find((record) => record.game === game && record.level.id === level.id);
  if (known) return known;
  const fresh = { game, level, played: 0, won: 0, streak: 0, bestStreak: 0, bests: {} };
  records.push(fresh);
  return fresh;
}
