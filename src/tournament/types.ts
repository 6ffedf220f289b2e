/** What a tournament is made of. */

import * as v from "valibot";
import { RULES } from "../arena/fixtures/shapes.js";
import type { Rules } from "../arena/fixtures/types.js";
import { ALLOWANCES } from "../catalogue/allow.js";
import { count } from "../core/values/shape.js";
import type { StoredTournament } from "../store/tournaments.js";

export const FORMATS = ["round-robin", "pools"] as const;
export const TIE_BREAKS = ["score", "time"] as const;
export const DEFAULT_GAMES = { "round-robin": 4, pools: 5, solo: 100 } as const;

export const SETTINGS = v.object({
  ...RULES.entries,
  format: v.picklist([...FORMATS, "solo"]),
  /** For each pair in a round robin, at most for each series in pools, for each bot when solo. */
  games: count,
  /** How many pools, if the user said. */
  pools: v.optional(count),
  tieBreak: v.optional(v.picklist(TIE_BREAKS)),
  /** Absent from an earlier release's tournament, whose bots may use everything. */
  allow: v.optional(v.pipe(v.array(v.picklist(ALLOWANCES)), v.readonly())),
  /** Absent from an earlier release's pools, whose winners were settled without regard to forfeits. */
  forfeitsLoseTies: v.optional(v.boolean()),
});

export type Settings = Rules & Omit<v.InferOutput<typeof SETTINGS>, keyof Rules>;

export type Tournament = StoredTournament<Settings>;
