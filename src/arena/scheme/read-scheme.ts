/** Reads a marking scheme: goals, each of them a `sim` and a threshold, or a file of tests. */
import * as v from "valibot";
import { type Allow, DEFAULT_ALLOW, readAllow } from "../../catalogue/allow.js";
import { InputError, quote, within } from "../../core/errors.js";
import { checkInteger } from "../../core/values/checks.js";
import { checkShape, jsonObjectIn, parseJson } from "../../core/values/shape.js";
import { printable } from "../../core/values/text.js";

const MAX_GOALS = 50;
const LONGEST_NAME = 100;
const TEST_MS = 5000;
const MAX_TEST_MS = 3_600_000;
const THRESHOLDS = ["winRate", "turnsWithin", "meanScore"] as const;

const THRESHOLD = v.optional(v.union([v.number(), v.array(v.unknown())]));

const GOAL = v.object({
  name: v.string(),
  points: v.number(),
  sim: v.string(),
  winRate: THRESHOLD,
  turnsWithin: THRESHOLD,
  of: v.optional(v.string()),
  meanScore: THRESHOLD,
});

const TESTS = v.object({
  name: v.string(),
  points: v.number(),
  tests: v.string(),
  uses: v.optional(v.array(v.string()), []),
  timeLimit: v.optional(v.number(), TEST_MS),
});

const SCHEME = v.object({
  title: v.optional(v.string()),
  game: v.optional(v.string()),
  allow: v.optional(v.array(v.string())),
  goals: v.array(v.unknown()),
});

type Measure = (typeof THRESHOLDS)[number];

interface Bounds {
  /** What earns all the points. */
  readonly value: number;
  /** What earns none, if the points rise in a straight line from there. */
  readonly from?: number;
}

export type Threshold = Bounds &
  (
    | { readonly measure: "winRate" | "meanScore" }
    | { readonly measure: "turnsWithin"; readonly of: string }
  );

export interface WrittenGoal {
  readonly name: string;
  readonly points: number;
  /** Flags, as `sim` takes them. */
  readonly sim: string;
  readonly threshold: Threshold;
}

export interface WrittenTests {
  readonly name: string;
  readonly points: number;
  /** The path of their file, from the scheme's folder. */
  readonly tests: string;
  /** The teacher's own modules and data, beside that file. */
  readonly uses: readonly string[];
  /** For each test, in milliseconds. */
  readonly timeLimit: number;
}

export interface Scheme {
  readonly title?: string;
  /** What the students' bots may use of ours. The scheme's own bots may use everything. */
  readonly allow: Allow;
  /** Those that games decide. */
  readonly goals: readonly WrittenGoal[];
  readonly tests: readonly WrittenTests[];
  /** The names of both kinds, as they were written. */
  readonly order: readonly string[];
}

export function readScheme(text: string, gameId: string): Scheme {
  const {
    title,
    game = gameId,
    allow = DEFAULT_ALLOW,
    goals,
  } = checkFields(SCHEME, parseJson(jsonObjectIn(text) ?? text));
  if (game !== gameId) throw new InputError(`this scheme is for ${quote(game)}, not ${gameId}`);
  if (goals.length === 0 || goals.length > MAX_GOALS) {
    throw new InputError(`"goals" should list from 1 to ${MAX_GOALS} goals, not ${goals.length}`);
  }
  const read = goals.map((goal, index) => within(`goal ${index + 1}`, () => readGoal(goal)));
  const twice = read.find(
    ({ name }, index) => read.findIndex((other) => other.name === name) < index,
  );
  if (twice) throw new InputError(`two goals are named ${quote(twice.name)}; rename one`);
  return {
    title,
    allow: readAllow('"allow"', allow),
    goals: read.filter((goal) => "sim" in goal),
    tests: read.filter((goal) => "tests" in goal),
    order: read.map(({ name }) => name),
  };
}

function readGoal(data: unknown): WrittenGoal | WrittenTests {
  const isTests = typeof data === "object" && data !== null && "tests" in data;
  const goal = isTests ? checkFields(TESTS, data) : checkFields(GOAL, data);
  const name = printable(goal.name.trim());
  if (name === "" || name.length > LONGEST_NAME) {
    throw new InputError(`its name should have from 1 to ${LONGEST_NAME} characters`);
  }
  if (!(goal.points >= 0 && Number.isFinite(goal.points))) {
    throw new InputError(`points should be 0 or more, not ${goal.points}`);
  }
  if ("tests" in goal) {
    const timeLimit = checkInteger("timeLimit, in milliseconds,", goal.timeLimit, 100, MAX_TEST_MS);
    return { ...goal, name, timeLimit };
  }
  return { name, points: goal.points, sim: goal.sim, threshold: thresholdOf(goal) };
}

function thresholdOf(goal: v.InferOutput<typeof GOAL>): Threshold {
  const [measure, second] = THRESHOLDS.filter((name) => goal[name] !== undefined);
  if (!measure || second) {
    throw new InputError(`it needs exactly one threshold: ${THRESHOLDS.join(", ")}`);
  }
  const bounds = boundsOf(measure, goal[measure] ?? 0);
  if (measure !== "turnsWithin") {
    if (goal.of === undefined) return { measure, ...bounds };
    throw new InputError('"of" goes with turnsWithin; name an opponent with --against, in "sim"');
  }
  if (goal.of) return { measure, ...bounds, of: goal.of };
  throw new InputError('turnsWithin needs a bot to compare with, as in "of": "greedy"');
}

function boundsOf(measure: Measure, written: number | unknown[]): Bounds {
  if (typeof written === "number") return { value: checkValue(measure, written) };
  if (written.length !== 2 || !written.every(Number.isFinite)) {
    throw new InputError(`${measure} should be a number or a pair of them, not ${quote(written)}`);
  }
  const [from, value] = written as number[];
  for (const each of from === 0 ? [value] : [from, value]) checkValue(measure, each);
  if (measure === "turnsWithin" ? from > value : from < value) return { from, value };
  throw new InputError(
    `in ${measure}, the first number earns no points and the second earns all, so the first should be the ${measure === "turnsWithin" ? "higher" : "lower"}`,
  );
}

function checkValue(measure: Measure, value: number): number {
  if (!Number.isFinite(value) || (measure !== "meanScore" && value <= 0)) {
    throw new InputError(`${measure} should be a number above 0, not ${value}`);
  }
  if (measure === "winRate" && value > 1) {
    throw new InputError(`winRate is a share, such as 0.8 for 80%, so it cannot be ${value}`);
  }
  return value;
}

/** A misspelled field would otherwise be a demand that nobody checks. */
export function checkFields<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new InputError(`it should be an object with ${Object.keys(schema.entries).join(", ")}`);
  }
  const unknown = Object.keys(data).find((key) => !Object.hasOwn(schema.entries, key));
  if (unknown === undefined) return checkShape(schema, data);
  throw new InputError(
    `${quote(unknown)} is not a field; there are ${Object.keys(schema.entries).join(", ")}`,
  );
}
