/** Flags that several commands share, each beside the code that reads it. */

import { limitFlags } from "../arena/flags/limit-flags.js";
import { withDistinctNames } from "../arena/play/lineup.js";
import type { FoundBot } from "../bots/package.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { FlagHelp, Flags } from "../catalogue/flags.js";
import { InputError } from "../core/errors.js";
import type { Entrant } from "../core/game.js";
import type { Seed } from "../core/randomness/random.js";
import { checkInteger } from "../core/values/checks.js";
import { counted } from "../core/values/text.js";
import { checkReplayPath } from "../files/files.js";

const MAX_DELAY_MS = 60_000;

export const JSON_FLAG: FlagHelp = { "--json": "print the result as JSON" };
export const PLAIN_FLAG: FlagHelp = { "--plain": "line mode" };

export function printJson(data: unknown): void {
  process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
}

export const SEED_FLAG: FlagHelp = {
  "--seed <seed>": "a number or a word; the same seed gives the same result",
};

/** Shows a seed that the user did not choose, so that the game can be had again. */
export function announceSeed(flags: Flags, seed: Seed): void {
  if (!flags.has("seed")) process.stderr.write(`Seed: ${seed}\n`);
}

export const SAVE_FLAG: FlagHelp = { "--save <file>": "save the game as a replay" };

export function readSavePath(flags: Flags): string | undefined {
  const path = flags.text("save");
  if (path !== undefined) checkReplayPath(path);
  return path;
}

export const DELAY_FLAG: FlagHelp = {
  "--delay <ms>":
    "time between frames (default: at most a minute for the game; none off a terminal)",
};

export function readDelay(flags: Flags): number | undefined {
  const delay = flags.number("delay");
  return delay === undefined ? undefined : checkInteger("--delay", delay, 0, MAX_DELAY_MS);
}

/** The flags of a command that seats bots at boards. */
export function matchFlags(entry: CatalogueEntry): FlagHelp {
  return {
    "--bot <bot...>": `${Object.keys(entry.bots).join(", ")}; a .ts, .js or .py file; a folder or zip; or cmd:PROGRAM; options follow it, as in Bot.py:depth=3`,
    ...(entry.game.contest && {
      "--teams <names>": "each player's team, such as A,A,B (default: one each)",
    }),
    "--max-turns <count>": "end a game after so many turns",
    ...entry.boardFlags,
    "--isolate": "give every bot a process of its own",
    ...limitFlags(entry),
  };
}

/** The flags of a command that plays one game. */
export function gameplayFlags(entry: CatalogueEntry): FlagHelp {
  return {
    ...matchFlags(entry),
    "--game-number <n>": "deal the game that sim, with this seed, deals as its nth (default: 1)",
  };
}

export type ChosenBot = FoundBot & Entrant;

export async function readBots(
  entry: CatalogueEntry,
  specs: readonly string[],
): Promise<ChosenBot[]> {
  if (specs.length === 0) return [];
  // Loaded on demand, with Node's crypto, so that a game with no bot starts sooner.
  const { findBots } = await import("../bots/find-bots.js");
  return (await Promise.all(specs.map((spec) => findBots(entry, spec)))).flat();
}

/** For a command that has nothing to do without a bot. */
export async function requireBots(
  entry: CatalogueEntry,
  specs: readonly string[],
  flags: Flags,
): Promise<ChosenBot[]> {
  if (specs.length === 0) {
    throw new InputError(
      `name a bot with --bot: ${Object.keys(entry.bots).join(", ")}, or your own file`,
    );
  }
  return withDistinctNames(withTeams(await readBots(entry, specs), flags));
}

export function withTeams<E extends Entrant>(entrants: readonly E[], flags: Flags): E[] {
  const teams = flags.list("teams");
  if (teams && (teams.length !== entrants.length || teams.includes(""))) {
    throw new InputError(
      `--teams must name one team a player, for ${counted(entrants.length, "player")}`,
    );
  }
  return entrants.map((entrant, index) => ({ ...entrant, team: teams?.[index] }));
}
