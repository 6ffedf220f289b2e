import { relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { BotPackage } from "../../bots/package.js";
import { folderOf } from "../../bots/unpack.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { keptWarm, type Launch, prepareLaunch } from "../loading/launch.js";
import { findPython } from "../loading/python.js";
import type { Sandbox } from "../sandbox/sandbox.js";

export interface Installed {
  readonly launch: Launch;
  /** Only such a bot is known to remember nothing. */
  readonly builtIn?: boolean;
  /** Takes the passing name of the bot's folder out of a message, to leave the author's own names. */
  tidy(text: string): string;
}

/** The fault is the bot's, and another machine would find it too. */
export class UnfitBot extends Error {}

export async function install(
  entry: CatalogueEntry,
  bot: BotPackage,
  home: string,
  sandbox?: Sandbox,
): Promise<Installed> {
  // A machine without Python must not be taken for a class of broken bots.
  if (bot.kind === "python") findPython();
  if (bot.kind === "python") sandbox?.checkPython();
  const folder = folderOf(bot, home);
  const spellings = [`${pathToFileURL(folder).href}/`, relative(".", folder) + sep, folder + sep];
  const tidy = (text: string): string =>
    spellings
      .toSorted((a, b) => b.length - a.length)
      .reduce((tidied, spelling) => tidied.replaceAll(spelling, ""), text);
  try {
    const source = sandbox ? { ...bot, inPlace: undefined } : bot;
    const launch = keptWarm(await prepareLaunch(entry, source, home), source);
    return {
      launch: sandbox?.confine(launch, home) ?? launch,
      builtIn: bot.kind === "built-in",
      tidy,
    };
  } catch (error) {
    throw error instanceof InputError ? new UnfitBot(tidy(error.message)) : error;
  }
}
