/** What the browser keeps between visits. Version 1 is read too, and becomes version 2. */
import * as v from "valibot";
import { InputError } from "../../core/errors.js";
import { checkShape, count, parseJson } from "../../core/values/shape.js";
import { DRAFT, PROGRESS } from "./workshop-format.js";

export const STORE_FORMAT = "gridarena-store";
const STORE_VERSION = 2;

const HEADER = v.object({ format: v.literal(STORE_FORMAT), version: count });

/** The choices that a game was dealt from. Each has its own records. */
export const LEVEL = v.object({ id: v.string(), label: v.string() });

const SAVED_GAME = v.object({
  /** The game so far, in the replay format, so that it outlives any change to a generator. */
  replay: v.string(),
  seed: v.string(),
  /** The built-in bots in the seats after the player's. */
  bots: v.array(v.string()),
  level: LEVEL,
  /** `open` will count towards the records, `counted` has, and `practice` will not. */
  standing: v.picklist(["open", "counted", "practice"]),
  milliseconds: count,
  clicks: count,
  /** Cells that bear a note which the rules know nothing of, such as a question mark. */
  pencilled: v.array(count),
});

/** How one ranked game ended. It is known by its seed, so that it counts once on any device. */
const RESULT = v.object({
  seed: v.string(),
  /** A game that was `left` for another counts as lost. */
  outcome: v.picklist(["won", "lost", "left"]),
  /** In milliseconds since 1970. */
  at: count,
});

const LEVEL_RECORD = v.object({
  game: v.string(),
  level: LEVEL,
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  /** The lowest figure so far for each feat. */
  bests: v.record(v.string(), count),
  /** Oldest first. The counts above also cover the games of version 1, which kept no results. */
  results: v.optional(v.array(RESULT), () => []),
});

const MAZE = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[* sf]+$/))),
  v.minLength(1),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const SHELF = v.pipe(
  v.union([v.array(SAVED_GAME), SAVED_GAME]),
  v.transform((games) => [games].flat()),
);

const STORE = v.object({
  format: v.literal(STORE_FORMAT),
  version: count,
  preferences: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  setups: v.record(v.string(), v.record(v.string(), v.string())),
  /** By game. */
  games: v.record(v.string(), SAVED_GAME),
  /** By game: those that were left unfinished for another, latest first. Version 1 kept one. */
  shelved: v.optional(v.record(v.string(), SHELF), () => ({})),
  /** By game: the seeds of ranked games that became practice. */
  unranked: v.optional(v.record(v.string(), v.array(v.string())), () => ({})),
  records: v.array(LEVEL_RECORD),
  drafts: v.array(DRAFT),
  /** By game and exercise, as in "pyrat/walls". */
  exercises: v.optional(v.record(v.string(), PROGRESS), () => ({})),
  /** The maze in the editor, playable or not. */
  maze: v.nullable(MAZE),
  /** What undo brings back in the editor, oldest first. */
  earlierMazes: v.optional(v.array(MAZE), () => []),
});

export type Level = v.InferOutput<typeof LEVEL>;
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;
export type GameResult = v.InferOutput<typeof RESULT>;
export type LevelRecord = v.InferOutput<typeof LEVEL_RECORD>;
export type Draft = v.InferOutput<typeof DRAFT>;
export type StoreData = v.InferOutput<typeof STORE>;

export class NewerStoreError extends Error {}

export function emptyStore(): StoreData {
  return {
    format: STORE_FORMAT,
    version: STORE_VERSION,
    preferences: {},
    setups: {},
    games: {},
    shelved: {},
    unranked: {},
    records: [],
    drafts: [],
    exercises: {},
    maze: null,
    earlierMazes: [],
  };
}

export function parseStore(text: string): StoreData {
  const data = parseJson(text);
  if (!v.is(HEADER, data)) throw new InputError("not a gridarena store");
  if (data.version > STORE_VERSION) {
    throw new NewerStoreError(`format ${data.version}; this one reads format ${STORE_VERSION}`);
  }
  const store = checkShape(STORE, data);
  const records = data.version === 1 ? joinSpellings(store.records) : store.records;
  return { ...store, version: STORE_VERSION, records };
}

/** Version 1 kept `9x9` and `9X9` as two levels. */
function joinSpellings(records: readonly LevelRecord[]): LevelRecord[] {
  const joined: LevelRecord[] = [];
  for (const record of records) {
    const level = { id: usualSpelling(record.level.id), label: usualSpelling(record.level.label) };
    const twin = joined.find((other) => other.game === record.game && other.level.id === level.id);
    if (!twin) {
      joined.push({ ...record, level });
      continue;
    }
    twin.played += record.played;
    twin.won += record.won;
    twin.bestStreak = Math.max(twin.bestStreak, record.bestStreak);
    for (const [feat, figure] of Object.entries(record.bests))
      twin.bests[feat] = Math.min(figure, twin.bests[feat] ?? Infinity);
  }
  return joined;
}

/** One spelling for typed sizes, ranges and numbers, so that `09 X 9` and `9x9` are one level. */
export function usualSpelling(typed: string): string {
  return typed
    .replace(/(?<=\d) *[x×] *(?=\d)/gi, "x")
    .replace(/(?<=\d) *[-,] *(?=\d)/g, "-")
    .replace(/(?<![\d.])0+(?=\d)/g, "")
    .replace(/\b(\d+)-\1\b/g, "$1");
}
