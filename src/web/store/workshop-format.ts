/** The workshop's part of the saved data. */
import * as v from "valibot";
import { count } from "../../core/values/shape.js";

/** It stays inside its draft, wherever the draft is unpacked. */
const PATH = v.pipe(
  v.string(),
  v.check((path) => path.split("/").every((part) => /[^.]/.test(part))),
);

export const DRAFT = v.object({
  game: v.string(),
  name: v.string(),
  /** The text of the bot's own file. */
  source: v.string(),
  /** Of that file. Its extension gives the language. Format 1 has none, and means NAME.ts. */
  path: v.optional(PATH),
  /** The draft's other files, by path. */
  helpers: v.optional(v.record(PATH, v.string())),
});

/** In one exercise. */
export const PROGRESS = v.object({
  passed: v.boolean(),
  /** How many have been opened. */
  hints: count,
  /** The user's code, by language: "py" or "ts". */
  sources: v.record(v.string(), v.string()),
});

export type Progress = v.InferOutput<typeof PROGRESS>;
