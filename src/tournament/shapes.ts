/** The shapes of what comes back from a database. */
import * as v from "valibot";
import { RULES } from "../arena/fixtures/shapes.js";
import { count } from "../core/values/shape.js";
import { FORMATS, TIE_BREAKS } from "./types.js";

export const SETTINGS = v.object({
  ...RULES.entries,
  format: v.picklist([...FORMATS, "solo"]),
  games: count,
  pools: v.optional(count),
  tieBreak: v.optional(v.picklist(TIE_BREAKS)),
  forfeitsLoseTies: v.optional(v.boolean()),
});
