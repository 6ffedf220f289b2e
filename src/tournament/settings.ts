/** Settles a tournament's settings, and makes sure that they are those it was begun with. */

import { DEFAULT_ALLOW } from "../catalogue/allow.js";
import { InputError, quote } from "../core/errors.js";
import type { Seed } from "../core/randomness/random.js";
import { findEntry } from "../games/index.js";
import { dealsTheSame, firstBoardOf } from "../runner/first-board.js";
import { secretSeed } from "../store/assignments.js";
import { DEFAULT_GAMES, type Settings, type Tournament } from "./types.js";

/** What the command line says. What it leaves out is taken from the database, or else chosen. */
export interface RequestedSettings
  extends Omit<Settings, "seed" | "games" | "firstBoard" | "rulesVersion"> {
  readonly seed?: Seed;
  readonly games?: number;
}

export function chooseSettings(requested: RequestedSettings, earlier?: Tournament): Settings {
  const before = earlier?.settings;
  const gamesBefore = before?.format === requested.format ? before.games : undefined;
  // As they will be read back, and as a worker will get them.
  const chosen: Omit<Settings, "firstBoard"> = JSON.parse(
    JSON.stringify({
      ...requested,
      rulesVersion: findEntry(requested.game).game.rulesVersion,
      seed: requested.seed ?? before?.seed ?? secretSeed(),
      games: requested.games ?? gamesBefore ?? DEFAULT_GAMES[requested.format],
      allow: requested.allow ?? (earlier?.games.size ? before?.allow : DEFAULT_ALLOW),
      forfeitsLoseTies: earlier?.games.size ? before?.forfeitsLoseTies : true,
    }),
  );
  return { ...chosen, firstBoard: firstBoardOf(chosen) };
}

/** More games may be asked for. Any other change would mix games that cannot be compared. */
export function checkUnchanged(before: Settings, now: Settings): void {
  const [old, current] = [labelled(before), labelled(now)];
  const changes = Object.keys({ ...old, ...current })
    .filter((label) => JSON.stringify(old[label]) !== JSON.stringify(current[label]))
    .filter((label) => label !== "--games" || now.games < before.games)
    .slice(0, before.game === now.game ? undefined : 1)
    .map((label) => `${label} was ${spell(old[label])} and is now ${spell(current[label])}`);
  if (changes.length > 0) {
    throw new InputError(
      `its settings have changed: ${changes.join("; ")}. Give the old ones, or name a new --db`,
    );
  }
  if (!dealsTheSame(before)) {
    throw new InputError(
      "it was begun by a release of gridarena that deals other games; go on with that release, or name a new --db",
    );
  }
}

function labelled(settings: Settings): Record<string, unknown> {
  const { deadlines, forfeitMs, startupMs, memoryMb } = settings.limits;
  const options = Object.entries(settings.options).map(([name, value]) => [
    `the option ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
    value,
  ]);
  return {
    "the game": settings.game,
    "--format": settings.format,
    "--games": settings.games,
    "--pools": settings.pools,
    "--tie-break": settings.tieBreak,
    "--allow": settings.allow && (settings.allow.join() || "none"),
    "--seed": String(settings.seed),
    "--turn-time": deadlines?.turnMs,
    "--preprocessing-time": deadlines?.preprocessingMs,
    "--forfeit-time": forfeitMs,
    "--startup-time": startupMs,
    "--game-time": settings.gameMs,
    "--memory": memoryMb,
    "--continue-on-error": settings.continueOnError || undefined,
    ...Object.fromEntries(options),
    "the set of boards after the first": settings.moreOptions,
  };
}

function spell(value: unknown): string {
  if (value === undefined) return "not given";
  return value === true ? "given" : quote(value);
}
