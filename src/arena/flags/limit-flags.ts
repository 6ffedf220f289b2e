/** The flags that limit a hosted bot. */

import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { FlagHelp, Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { checkInteger } from "../../core/values/checks.js";
import {
  DEFAULT_LIMITS,
  type Deadlines,
  type Limits,
  MATCH_DEADLINES,
} from "../fixtures/limits.js";

const MAX_TIME_MS = 24 * 3600 * 1000;
/** Node itself needs nearly this much. */
const MIN_MEMORY_MB = 256;
const MAX_MEMORY_MB = 1024 * 1024;
/** Unless it is given, the forfeit limit stays this far past a long deadline. */
const GRACE_MS = 2000;
const SOLO_GAME_MS = 120_000;

export function limitFlags({ game }: CatalogueEntry): FlagHelp {
  return {
    ...(game.contest && {
      "--turn-time <ms>": `with deadlines, a later bot stands still (a match has ${MATCH_DEADLINES.turnMs})`,
      "--preprocessing-time <ms>": `the same before the first turn (a match has ${MATCH_DEADLINES.preprocessingMs})`,
      "--continue-on-error": "a bot that fails a turn stands still, rather than forfeit",
    }),
    "--forfeit-time <ms>": `a bot that is silent for so long forfeits (default: ${DEFAULT_LIMITS.forfeitMs})`,
    "--startup-time <ms>": `the same for a bot to load (default: ${DEFAULT_LIMITS.startupMs})`,
    "--memory <MB>": `memory for each bot (default: ${DEFAULT_LIMITS.memoryMb})`,
  };
}

/** Either time turns deadlines on. A command that always has them passes its `usual` ones. */
export function readLimits(flags: Flags, usual?: Deadlines): Limits {
  const turnMs = readTime(flags, "turn-time");
  const preprocessingMs = readTime(flags, "preprocessing-time");
  const base = usual ?? (turnMs || preprocessingMs ? MATCH_DEADLINES : undefined);
  const deadlines = base && {
    turnMs: turnMs ?? base.turnMs,
    preprocessingMs: preprocessingMs ?? base.preprocessingMs,
  };
  const longest = Math.max(turnMs ?? 0, preprocessingMs ?? 0);
  const forfeitMs =
    readTime(flags, "forfeit-time") ?? Math.max(DEFAULT_LIMITS.forfeitMs, longest + GRACE_MS);
  if (forfeitMs < longest) {
    throw new InputError(`--forfeit-time must be at least the longest deadline, ${longest}`);
  }
  const startupMs =
    readTime(flags, "startup-time") ?? Math.max(DEFAULT_LIMITS.startupMs, forfeitMs);
  const memory = flags.number("memory") ?? DEFAULT_LIMITS.memoryMb;
  const memoryMb = checkInteger("--memory", memory, MIN_MEMORY_MB, MAX_MEMORY_MB);
  return { deadlines, forfeitMs, startupMs, memoryMb };
}

function readTime(flags: Flags, name: string): number | undefined {
  const ms = flags.number(name);
  return ms === undefined
    ? undefined
    : checkInteger(`--${name}, in milliseconds,`, ms, 1, MAX_TIME_MS);
}

export const GAME_TIME_FLAG: FlagHelp = {
  "--game-time <ms>": `a bot that needs longer for one game forfeits (default: ${SOLO_GAME_MS})`,
};

export function readGameTime(flags: Flags): number {
  return flags.count("game-time", MAX_TIME_MS) ?? SOLO_GAME_MS;
}
