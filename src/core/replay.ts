/** The replay format. docs/reference/replays.md describes each field. */

import * as v from "valibot";
import { InputError } from "./errors.js";
import { type GameTypes, MISS_CAUSES, type Miss, RESULTS, type SeatOutcome } from "./game.js";
import { STAND_IN, splitOffMoves } from "./moves-text.js";
import type { Drawing } from "./notes/draw.js";
import type { LogLine } from "./notes/notes.js";
import { checkName } from "./values/checks.js";
import { checkShape, count, jsonObjectIn, parseJson } from "./values/shape.js";

export const REPLAY_FORMAT = "gridarena-replay";
export const REPLAY_VERSION = 1;

export interface Forfeit {
  /** The turn that the seat failed to play: 0 in preprocessing, one past the last afterwards. */
  readonly turn: number;
  readonly seat: number;
  readonly reason: string;
}

/** A seat that changed hands, when a saved game was played on from its middle. */
export interface TakeOver {
  /** The new player's first turn. */
  readonly turn: number;
  readonly seat: number;
  /** Who made the moves before it. */
  readonly from: string;
  /** The new player had not been played through those moves, and so remembered nothing. */
  readonly afresh: boolean;
}

export interface Replay<T extends GameTypes = GameTypes> {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: typeof REPLAY_VERSION;
  readonly game: string;
  readonly rulesVersion: number;
  /** Names, by seat. */
  readonly players: readonly string[];
  readonly board: T["board"];
  /** One entry a turn, by seat; null for a seat that was not to move. */
  readonly moves: readonly (readonly (T["action"] | null)[])[];
  readonly chance: readonly number[];
  readonly misses: readonly Miss[];
  readonly forfeits: readonly Forfeit[];
  /** Null if the game was left unfinished. */
  readonly outcome: readonly SeatOutcome[] | null;
  /** In the order of the turns. */
  readonly takeOvers?: readonly TakeOver[];
  /** A human's time on the clock. */
  readonly seconds?: number;
  /** What the bots printed and drew, if anything, in the order of the turns. */
  readonly logs?: readonly LogLine[];
  readonly drawings?: readonly Drawing[];
}

/** In characters. Parsed whole, a replay takes some twenty times its size in memory. */
const LONG_TEXT = 1_000_000;

const HEADER = v.object({ format: v.literal(REPLAY_FORMAT), version: count });

/** @internal It stays out of the published types, since users do not have valibot. */
export const DRAWING = v.object({
  turn: count,
  seat: count,
  cells: v.array(v.unknown()),
  color: v.string(),
  text: v.string(),
  path: v.boolean(),
});

const TAKE_OVER = v.object({ turn: count, seat: count, from: v.string(), afresh: v.boolean() });

const REPLAY = v.object({
  format: v.literal(REPLAY_FORMAT),
  version: v.literal(REPLAY_VERSION),
  game: v.string(),
  rulesVersion: count,
  players: v.array(v.string()),
  board: v.unknown(),
  moves: v.array(v.array(v.unknown())),
  chance: v.array(count),
  misses: v.array(v.object({ turn: count, seat: count, cause: v.picklist(MISS_CAUSES) })),
  forfeits: v.array(v.object({ turn: count, seat: count, reason: v.string() })),
  outcome: v.nullable(v.array(v.object({ result: v.picklist(RESULTS), score: v.number() }))),
  takeOvers: v.optional(v.array(TAKE_OVER)),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0))),
  logs: v.optional(v.array(v.object({ turn: count, seat: count, text: v.string() }))),
  drawings: v.optional(v.array(DRAWING)),
});

/** Checks the form of a replay. Only playing it back checks its board and moves. */
export function parseReplay(text: string): Replay {
  const json = jsonObjectIn(text) ?? text;
  const split = json.length > LONG_TEXT ? splitOffMoves(json) : undefined;
  const short = split && checkReplay(parseJson(split.rest));
  const isWhole = short?.moves.length === 1 && short.moves[0][0] === STAND_IN;
  return split && short && isWhole
    ? { ...short, moves: split.moves }
    : checkReplay(parseJson(json));
}

function checkReplay(data: unknown): Replay {
  if (!v.is(HEADER, data)) throw new InputError("not a gridarena replay");
  if (data.version > REPLAY_VERSION) {
    throw new InputError(
      `replay version ${data.version} is newer than this gridarena reads (${REPLAY_VERSION}); upgrade gridarena`,
    );
  }
  const replay = checkShape(REPLAY, data);
  replay.players.forEach(checkName);
  for (const { from } of replay.takeOvers ?? []) checkName(from);
  return replay;
}

/** JSON with one field a line: short enough to store, and easy to read. */
export function formatReplay(replay: Replay): string {
  const fields = Object.entries(replay)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}
