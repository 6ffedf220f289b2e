/** What the browser keeps between visits. Every later version must go on reading this one. */
import * as v from "valibot";
import { InputError } from "../../core/errors.js";
import { checkShape, count, parseJson } from "../../core/values/shape.js";

export const STORE_FORMAT = "gridarena-store";
const STORE_VERSION = 1;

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

const LEVEL_RECORD = v.object({
  game: v.string(),
  level: LEVEL,
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  /** The lowest figure so far for each feat. */
  bests: v.record(v.string(), count),
});

export const DRAFT = v.object({ game: v.string(), name: v.string(), source: v.string() });

const MAZE = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[* sf]+$/))),
  v.minLength(1),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const STORE = v.object({
  format: v.literal(STORE_FORMAT),
  version: v.literal(STORE_VERSION),
  preferences: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  setups: v.record(v.string(), v.record(v.string(), v.string())),
  /** By game. */
  games: v.record(v.string(), SAVED_GAME),
  /** By game: one that was left unfinished for another, and can be gone back to. */
  shelved: v.optional(v.record(v.string(), SAVED_GAME), () => ({})),
  records: v.array(LEVEL_RECORD),
  drafts: v.array(DRAFT),
  /** The maze in the editor, playable or not. */
  maze: v.nullable(MAZE),
  /** What undo brings back in the editor, oldest first. */
  earlierMazes: v.optional(v.array(MAZE), () => []),
});

export type Level = v.InferOutput<typeof LEVEL>;
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;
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
    records: [],
    drafts: [],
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
  return checkShape(STORE, data);
}
