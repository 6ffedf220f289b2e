import type { GameResult, Level, LevelRecord, SavedGame, StoreData } from "./format.js";

/** Counts one game, and returns the feats in which it set a new best. Only a win has feats. */
export function countGame(
  { records }: StoreData,
  game: string,
  { level, seed }: Pick<SavedGame, "level" | "seed">,
  outcome: GameResult["outcome"],
  feats: Record<string, number> = {},
): string[] {
  const record = recordFor(records, game, level);
  addResult(record, { seed, outcome, at: Date.now() });
  return improveBests(record, feats);
}

/** A ranked game counts once, and not at all if it has been practice. */
export function canCount({ records, unranked }: StoreData, game: string, seed: string): boolean {
  const counted = records.some(
    (record) => record.game === game && record.results.some((result) => result.seed === seed),
  );
  return !counted && !unranked[game]?.includes(seed);
}

export function unrank({ unranked }: StoreData, game: string, seeds: readonly string[]): void {
  unranked[game] = [...new Set([...(unranked[game] ?? []), ...seeds])];
}

/** Takes in another copy of a record. A game that both know counts once. */
export function mergeRecord({ records }: StoreData, other: LevelRecord): void {
  const record = recordFor(records, other.game, other.level);
  const results = firstResults([...record.results, ...other.results]);
  // The games before the results cannot be told apart, so the longer history of them stands.
  const [own, others] = [record, other].map(beforeResults);
  const bestStreak = Math.max(record.bestStreak, other.bestStreak);
  Object.assign(record, others.played > own.played ? others : own, { bestStreak, results: [] });
  for (const result of results) addResult(record, result);
  improveBests(record, other.bests);
}

function addResult(record: LevelRecord, result: GameResult): void {
  const won = result.outcome === "won";
  record.results.push(result);
  record.played++;
  if (won) record.won++;
  record.streak = won ? record.streak + 1 : 0;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
}

/** Each game's first ending, in order. A game that was left on one device may have ended on another. */
function firstResults(results: readonly GameResult[]): GameResult[] {
  const bySeed = new Map<string, GameResult>();
  for (const result of results.toSorted((a, b) => a.at - b.at)) {
    const first = bySeed.get(result.seed);
    if (!first || (first.outcome === "left" && result.outcome !== "left")) {
      bySeed.set(result.seed, result);
    }
  }
  return [...bySeed.values()].sort((a, b) => a.at - b.at);
}

function beforeResults(record: LevelRecord): Pick<LevelRecord, "played" | "won" | "streak"> {
  const { played, won, streak, results } = record;
  const wins = results.filter(({ outcome }) => outcome === "won").length;
  const earlierStreak = Math.max(0, streak - results.length);
  return { played: played - results.length, won: won - wins, streak: earlierStreak };
}

function improveBests({ bests }: LevelRecord, feats: Record<string, number>): string[] {
  const improved = Object.keys(feats).filter((feat) => feats[feat] < (bests[feat] ?? Infinity));
  for (const feat of improved) bests[feat] = feats[feat];
  return improved;
}

export function findRecord(
  records: readonly LevelRecord[],
  game: string,
  level: Level,
): LevelRecord | undefined {
  return records.find((record) => record.game === game && record.level.id === level.id);
}

function recordFor(records: LevelRecord[], game: string, level: Level): LevelRecord {
  const known = findRecord(records, game, level);
  if (known) return known;
  const counts = { played: 0, won: 0, streak: 0, bestStreak: 0 };
  const fresh = { game, level, ...counts, bests: {}, results: [] };
  records.push(fresh);
  return fresh;
}
