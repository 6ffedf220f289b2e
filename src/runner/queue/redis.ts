/** What a tournament and its workers agree on. */
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import manifest from "../../../package.json" with { type: "json" };
import { RULES } from "../../arena/fixtures/shapes.js";
import { BOT_KINDS, type BotPackage, makePackage } from "../../bots/package.js";
import { ALLOWANCES } from "../../catalogue/allow.js";
import { checkShape, count } from "../../core/values/shape.js";

/** BullMQ's scripts use many keys at once. In a cluster, the braces keep them all on one server. */
export const PREFIX = "gridarena:{queue}";
/** Each release has its own queue, so a worker never plays by other rules than the tournament's. */
export const QUEUE = `games-${manifest.version}`;

const WORDS = v.array(v.string());

/** A game for a worker to play; or, with no fixture, one bot for it to check. */
export const TASK = v.object({
  rules: RULES,
  /** The ids of their packages, by seat. */
  bots: v.pipe(WORDS, v.nonEmpty()),
  fixture: v.optional(
    v.object({ board: count, seats: v.pipe(WORDS, v.readonly()), rotation: v.optional(count) }),
  ),
  /** The tournament asks for a sandbox, whatever the worker was told. */
  sandbox: v.boolean(),
});

const PACKAGE = v.object({
  kind: v.picklist(BOT_KINDS),
  main: v.string(),
  args: WORDS,
  files: v.array(v.object({ path: v.string(), base64: v.string() })),
  folder: v.optional(v.string()),
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  allow: v.optional(v.array(v.picklist(ALLOWANCES))),
});

export const PROBLEM = v.nullable(v.string());

export function packageKey(id: string): string {
  return `${PREFIX}:bot:${id}`;
}

export function encodePackage(bot: BotPackage): string {
  const files = bot.files.map(({ path, bytes }) => ({
    path,
    base64: Buffer.from(bytes).toString("base64"),
  }));
  return encode({ ...bot, files, inPlace: undefined });
}

export function decodePackage(text: string): BotPackage {
  const bot = checkShape(PACKAGE, decode(text));
  const files = bot.files.map(({ path, base64 }) => ({
    path,
    bytes: Buffer.from(base64, "base64"),
  }));
  return makePackage({ ...bot, files });
}

export function encode(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString("base64");
}

export function decode(text: string): unknown {
  return JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString());
}
