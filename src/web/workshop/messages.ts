/** What passes between the page and the sandbox. A bot can forge a report, so each is checked. */
import * as v from "valibot";
import type { PlayedGoal } from "../../arena/scheme/judge.js";
import type { Allow } from "../../catalogue/allow.js";
import type { CommonOptions } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import { count } from "../../core/values/shape.js";
import type { FlagValues } from "../play/setup.js";

export const MAX_LOG_LINES = 2000;
export const MAX_LINE_LENGTH = 2000;

/** The `when` of what a draft does before a game, which no replay holds. */
export const LOADING = "loading";

/** A draft, as it is played. */
export interface Program {
  readonly name: string;
  /** The path of the bot's own file. */
  readonly main: string;
  /** By path. In the sandbox, TypeScript is CommonJS, with its lines where the source has them. */
  readonly files: Readonly<Record<string, string>>;
  /** What it may use of ours. Without it, everything. */
  readonly allow?: Allow;
}

/** Another draft, or the id of a built-in bot. */
export type Opponent = Program | string;

/** What decides the boards, and who else plays on them. */
export interface Conditions {
  /** The options of each kind of board. The kinds take turns. */
  readonly boards: readonly CommonOptions[];
  /** The same as flags, if a command can be shown. */
  readonly flags?: FlagValues;
  readonly seed: Seed;
  readonly continueOnError?: boolean;
  /** The time for one answer on the command line, if it is not the usual one. */
  readonly forfeitMs?: number;
  readonly opponents: readonly Opponent[];
}

/** Its opponents are built-in bots. */
export interface Goal extends PlayedGoal, Conditions {
  readonly opponents: readonly string[];
}

export type Task =
  /** `gameNumber` picks one of the games of a measurement or a goal, from 1. */
  | ({ readonly type: "watch"; readonly gameNumber?: number } & Conditions)
  | ({ readonly type: "measure"; readonly games: number } & Conditions)
  | { readonly type: "check"; readonly goals: readonly Goal[] };

export interface Job {
  readonly game: string;
  readonly bot: Program;
  readonly task: Task;
}

/** The sandbox can fetch nothing, so the page hands it these. */
export interface PythonFiles {
  readonly script: Blob;
  readonly wasm: Blob;
  readonly stdlib: Blob;
}

/** The first command starts the sandbox, and each later one is a job. */
export type Command = { readonly python?: PythonFiles } | Job;

const line = v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH));

const PLACE = v.object({ file: line, line: count });
export type Place = v.InferOutput<typeof PLACE>;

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
  v.object({ type: v.literal("error"), when: line, text: line, places: v.array(PLACE) }),
  /** A draft has been busy for long: the job's own, or else the `opponent`. */
  v.object({ type: v.literal("loop"), when: line, place: PLACE, opponent: v.optional(line) }),
  /** Turns are being played. It comes a few times a second. */
  v.object({ type: v.literal("progress") }),
  v.object({
    type: v.literal("standings"),
    standings: v.pipe(v.array(STANDING), v.maxLength(2)),
    verdict: v.nullable(line),
    /** Of the games since the last report. */
    outcomes: v.array(OUTCOME),
  }),
  /** Goals are reported in their order, up to the first that is failed. */
  v.object({ type: v.literal("goal"), passed: v.boolean(), reason: line, worstGame: count }),
  v.object({ type: v.literal("replay"), text: v.string() }),
  /** Ends the answer to each command. `broken` says why the sandbox can do no more. */
  v.object({ type: v.literal("done"), broken: v.optional(line) }),
]);
export type Report = v.InferOutput<typeof REPORT>;

export function isPython({ main }: Pick<Program, "main">): boolean {
  return main.endsWith(".py");
}

/** The drafts that a job plays, its own bot first. */
export function programsOf({ bot, task }: Job): Program[] {
  const opponents = task.type === "check" ? [] : task.opponents;
  return [bot, ...opponents.filter((opponent) => typeof opponent !== "string")];
}
