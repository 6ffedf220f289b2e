/** What a tournament and its workers agree on, and the way to the server between them. */
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Redis } from "ioredis";
import manifest from "../../../../package.json" with { type: "json" };
import { InputError } from "../../../core/errors.js";
import type { Fixture, Rules } from "../types.js";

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

const CONNECT_LIMIT_MS = 10_000;
const RECONNECT_MS = 1000;
/** Time to say goodbye to a server that may be gone. */
const FAREWELL_MS = 1000;

export function parcelKey(id: string): string {
  return `${PREFIX}:bot:${id}`;
}

export function encode(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString("base64");
}

export function decode(text: string): unknown {
  return JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString());
}

/** The URL without its password, which must stay out of messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol)) {
    throw new InputError(
      "--redis takes a URL, such as redis://localhost:6379 or rediss://:PASSWORD@HOST",
    );
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

/** Fails at once if the server is not there. If it is lost later, all waits until it is back. */
export async function connect(url: string, say: (text: string) => void): Promise<Redis> {
  const address = addressOf(url);
  const { Redis } = await import("ioredis");
  let state: "new" | "up" | "lost" = "new";
  let cause = "no answer";
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "new" ? null : RECONNECT_MS),
  });
  redis.on("error", (error: NodeJS.ErrnoException) => {
    cause = error.code ?? error.message;
  });
  const limit = sleep(CONNECT_LIMIT_MS, undefined, { ref: false });
  await Promise.race([redis.connect(), limit]).catch(() => {});
  if (redis.status !== "ready") {
    redis.disconnect();
    throw new InputError(`cannot use Redis at ${address} (${cause}); start it, or check the URL`);
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") say(`Lost Redis at ${address}; waiting for it to come back.`);
    state = "lost";
  });
  return redis.on("ready", () => {
    state = "up";
    say("Redis is back.");
  });
}

/** Waits a moment for `farewell`, and never fails. */
export async function briefly(farewell: Promise<unknown>): Promise<void> {
  await Promise.race([farewell, sleep(FAREWELL_MS, undefined, { ref: false })]).catch(() => {});
}
