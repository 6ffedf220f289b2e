/** What a tournament and its workers agree on. */
import { gunzipSync, gzipSync } from "node:zlib";
import manifest from "../../../package.json" with { type: "json" };
import type { Fixture, Rules } from "../../tournament/types.js";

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

export function parcelKey(id: string): string {
  return `${PREFIX}:bot:${id}`;
}

export function encode(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString("base64");
}

export function decode(text: string): unknown {
  return JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString());
}
