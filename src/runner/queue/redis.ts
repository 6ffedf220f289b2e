/** What a tournament and its workers agree on. */
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import manifest from "../../../package.json" with { type: "json" };
import { RULES } from "../../arena/fixtures/shapes.js";
import type { Fixture, Rules } from "../../arena/fixtures/types.js";
import { count } from "../../core/values/shape.js";

export const PREFIX = "gridarena";
/** Each release has its own queue, so a worker never plays by other rules than the tournament's. */
export const QUEUE = `games-${manifest.version}`;

/** A game for a worker to play; or, with no fixture, one bot for it to check. */
export interface Task {
  readonly rules: Rules;
  /** The ids of their parcels, by seat. */
  readonly bots: readonly string[];
  readonly fixture?: Fixture;
  /** The tournament asks for a sandbox, whatever the worker was told. */
  readonly sandbox: boolean;
}

const WORDS = v.array(v.string());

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

export function parcelKey(id: string): string {
  return `${PREFIX}:bot:${id}`;
}

export function encode(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString("base64");
}

export function decode(text: string): unknown {
  return JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString());
}
