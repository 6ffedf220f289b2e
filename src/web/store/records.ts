import type { Level, LevelRecord, StoreData } from "./format.js";

/** Counts one game, and returns the feats in which it set a new best. A loss has no feats. */
export function countGame(
  { records }: StoreData,
  game: string,
  level: Level,
  feats?: Record<string, number>,
): string[] {
  const record = recordFor(records, game, level);
  record.played++;
  if (feats) record.won++;
  record.streak = feats ? record.streak + 1 : 0;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
  return improveBests(record, feats ?? {});
}

/** Two copies of a record may share their games, so the longer one stands, with the bests of both. */
export function mergeRecord({ records }: StoreData, other: LevelRecord): void {
  const record = recordFor(records, other.game, other.level);
  const { played, won, streak } = other.played > record.played ? other : record;
  const bestStreak = Math.max(record.bestStreak, other.bestStreak);
  Object.assign(record, { played, won, streak, bestStreak });
  improveBests(record, other.bests);
}

function improveBests({ bests }: LevelRecord, feats: Record<string, number>): string[] {
  const improved = Object.keys(feats).filter((feat) => feats[feat] < (bests[feat] ?? Infinity));
  for (const feat of improved) bests[feat] = feats[feat];
  return improved;
}

function recordFor(records: LevelRecord[], game: string, level: Level): LevelRecord {
  const known = records.find((record) => record.game === game && record.level.id === level.id);
  if (known) return known;
  const fresh = { game, level, played: 0, won: 0, streak: 0, bestStreak: 0, bests: {} };
  records.push(fresh);
  return fresh;
}
