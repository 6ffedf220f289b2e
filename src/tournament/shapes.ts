/** The shapes of what comes back from a database or through a queue. */
import * as v from "valibot";
import { RESULTS } from "../core/game.js";
import { count } from "../core/values/shape.js";
import { FORMATS, TIE_BREAKS } from "./types.js";

const WORDS = v.array(v.string());

const OPTIONS = v.looseObject({ maxTurns: v.optional(count) });

const RULES = v.object({
  game: v.string(),
  rulesVersion: count,
  options: OPTIONS,
  moreOptions: v.optional(v.pipe(v.array(OPTIONS), v.readonly())),
  seed: v.union([v.number(), v.string()]),
  firstBoard: v.string(),
  limits: v.object({
    deadlines: v.optional(v.object({ preprocessingMs: count, turnMs: count })),
    forfeitMs: count,
    startupMs: count,
    memoryMb: count,
  }),
  continueOnError: v.boolean(),
  gameMs: v.optional(count),
});

export const SETTINGS = v.object({
  ...RULES.entries,
  format: v.picklist([...FORMATS, "solo"]),
  games: count,
  pools: v.optional(count),
  tieBreak: v.optional(v.picklist(TIE_BREAKS)),
  forfeitsLoseTies: v.optional(v.boolean()),
});

export const TASK = v.object({
  rules: RULES,
  bots: v.pipe(WORDS, v.nonEmpty()),
  fixture: v.optional(v.object({ board: count, seats: v.pipe(WORDS, v.readonly()) })),
  sandbox: v.boolean(),
});

export const PARCEL = v.object({
  kind: v.picklist(["built-in", "script", "python", "command"]),
  words: v.pipe(WORDS, v.nonEmpty()),
  files: v.array(v.object({ path: v.string(), base64: v.string(), executable: v.boolean() })),
  folder: v.string(),
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
});

export const PROBLEM = v.nullable(v.string());

const SEAT_RESULT = v.object({
  result: v.picklist(RESULTS),
  score: v.number(),
  misses: count,
  seconds: v.number(),
  forfeit: v.nullable(v.object({ turn: count, reason: v.string() })),
});

export const REFEREED_GAME = v.object({
  result: v.object({ board: count, seats: WORDS, turns: count, results: v.array(SEAT_RESULT) }),
  record: v.object({
    replay: v.string(),
    log: v.array(v.object({ seat: count, turn: count, text: v.string() })),
    errors: v.array(v.nullable(v.string())),
  }),
});
