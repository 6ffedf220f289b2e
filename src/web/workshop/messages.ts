/** What passes between the page and the sandbox. A bot can forge a report, so each is checked. */
import * as v from "valibot";
import { count } from "../../core/values/shape.js";
import type { FlagValues } from "../play/setup.js";

export const MAX_LOG_LINES = 2000;
export const MAX_LINE_LENGTH = 2000;

/** The `when` of what a draft does before any game, which no replay holds. */
export const LOADING = "loading";

export interface Job {
  readonly game: string;
  readonly flags: FlagValues;
  readonly seed: string;
  readonly name: string;
  /** The bot as a CommonJS module, with its lines where the source has them. */
  readonly code: string;
  readonly rival?: string;
  /** Present to measure. Otherwise one game is played, to be watched. */
  readonly games?: number;
  /** Which of a measurement's games to watch, from 1. */
  readonly gameNumber?: number;
}

const line = v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH));

const STANDING = v.object({
  name: line,
  wins: count,
  draws: count,
  losses: count,
  forfeits: count,
  winRate: v.number(),
  interval: v.tuple([v.number(), v.number()]),
  meanScore: v.number(),
  turns: v.object({ mean: v.number() }),
});
export type Standing = v.InferOutput<typeof STANDING>;

/** How the draft did in one game of a measurement. */
const OUTCOME = v.object({ result: v.picklist(["win", "draw", "loss"]), turns: count });
export type Outcome = v.InferOutput<typeof OUTCOME>;

export const REPORT = v.variant("type", [
  v.object({ type: v.literal("log"), when: line, text: line }),
  v.object({ type: v.literal("error"), when: line, text: line, lines: v.array(count) }),
  v.object({ type: v.literal("loop"), when: line, line: count }),
  v.object({
    type: v.literal("standings"),
    standings: v.pipe(v.array(STANDING), v.maxLength(2)),
    verdict: v.nullable(line),
    /** Of the games since the last report. */
    outcomes: v.array(OUTCOME),
  }),
  v.object({ type: v.literal("replay"), text: v.string() }),
  v.object({ type: v.literal("done") }),
]);
export type Report = v.InferOutput<typeof REPORT>;
