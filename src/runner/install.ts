/** Makes packages ready to run. It does once what every game of a bot needs. */
import { mkdtempSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { BotPackage } from "../bots/package.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { Entrant } from "../core/game.js";
import type { DebugSettings } from "./debugging/debugging.js";
import { debugged, keptWarm, type Launch, prepareLaunch } from "./loading/launch.js";
import type { Sandbox } from "./sandbox/sandbox.js";

export interface NamedBot extends Entrant {
  readonly source: BotPackage;
}

/** Plain JSON, so that it can be handed to a worker. */
export interface InstalledBot extends NamedBot {
  readonly launch: Launch;
}

export interface InstallOptions {
  readonly sandbox?: Sandbox;
  readonly debug?: DebugSettings;
  /** Its process is to serve game after game. A trusted bot does not try to hide a memory there. */
  readonly warm?: "trusted" | "untrusted";
}

export function newHome(workFolder: string): string {
  return realpathSync(mkdtempSync(join(workFolder, "bot-")));
}

export async function install(
  entry: CatalogueEntry,
  bot: BotPackage,
  home: string,
  { sandbox, debug, warm }: InstallOptions,
): Promise<Launch> {
  const source = sandbox ? { ...bot, inPlace: undefined } : bot;
  let launch = await prepareLaunch(entry, source, home, debug);
  if (debug) launch = debugged(launch, source, debug);
  if (warm) launch = keptWarm(launch, source, warm === "trusted");
  return sandbox?.confine(launch, home) ?? launch;
}

export async function installBots(
  entry: CatalogueEntry,
  bots: readonly NamedBot[],
  workFolder: string,
  options: InstallOptions = {},
): Promise<InstalledBot[]> {
  const installed: InstalledBot[] = [];
  for (const bot of bots) {
    const launch = await install(entry, bot.source, newHome(workFolder), options);
    // Its files have been written out, and need not go to each worker.
    installed.push({ ...bot, source: { ...bot.source, files: [] }, launch });
  }
  return installed;
}
