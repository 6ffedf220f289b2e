/** The bots of one command, ready to be started. */

import { mkdtempSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { localBot, type Participant } from "../arena/play/deal.js";
import { builtInBot } from "../arena/play/lineup.js";
import type { BotPackage } from "../bots/package.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { InputError } from "../core/errors.js";
import type { Entrant } from "../core/game.js";
import { type HostingOptions, hostingOf } from "./choice.js";
import type { DebugSettings } from "./debugging/debugging.js";
import { debugged, type Launch, prepareLaunch } from "./loading/launch.js";
import { BotProcess } from "./process/bot-process.js";
import { remoteBot } from "./remote-seat.js";

export interface SourcedBot extends Entrant {
  readonly source: BotPackage;
}

/** Plain JSON. */
export interface RosterBot extends SourcedBot {
  readonly launch: Launch;
}

export async function prepareRoster(
  entry: CatalogueEntry,
  bots: readonly SourcedBot[],
  workFolder: string,
  debug?: DebugSettings,
): Promise<RosterBot[]> {
  const roster: RosterBot[] = [];
  for (const bot of bots) {
    const home = realpathSync(mkdtempSync(join(workFolder, "bot-")));
    const launch = await prepareLaunch(entry, bot.source, home, debug);
    // Its files have been written out, and need not go to each worker.
    const source = { ...bot.source, files: [] };
    roster.push({ ...bot, source, launch: debug ? debugged(launch, source, debug) : launch });
  }
  return roster;
}

export interface HostedBot extends Participant {
  readonly source: BotPackage;
  /** Absent for a bot in this process. It serves game after game, and is the caller's to stop. */
  readonly process?: BotProcess;
}

export function hostBot(entry: CatalogueEntry, bot: RosterBot, hosting: HostingOptions): HostedBot {
  const { source, launch } = bot;
  if (source.kind === "built-in" && hostingOf(source, hosting) === "anywhere") {
    return { ...localBot({ ...bot, create: builtInBot(entry, source.main).create }), source };
  }
  const process = new BotProcess(launch, hosting.limits);
  return {
    ...remoteBot(entry, { ...bot, options: source.options }, process, hosting.limits.deadlines),
    source,
    process,
  };
}

/** A bot that says it cannot load is bad input: no game with it would tell its author anything. */
export function refuseIfUnloadable({ name, source, process }: HostedBot): void {
  const failure = process?.lastFailure;
  if (failure?.kind !== "unloadable") return;
  throw new InputError(
    `${source.inPlace && source.kind !== "command" ? source.main : name}: ${failure.message.split("\n")[0]}`,
  );
}
