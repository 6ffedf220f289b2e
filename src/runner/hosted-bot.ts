/** An installed bot that can take a seat in game after game. Every command seats its bots this way. */
import { localBot, type Participant } from "../arena/play/deal.js";
import { builtInBot } from "../arena/play/lineup.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { InputError } from "../core/errors.js";
import { type HostingOptions, hostingOf } from "./choice.js";
import type { InstalledBot } from "./install.js";
import { BotProcess } from "./process/bot-process.js";
import { RemoteSeat } from "./remote-seat.js";

export interface HostedBot extends Participant, InstalledBot {
  /** Absent for a bot in this process. It is the caller's to stop. */
  readonly process?: BotProcess;
}

export function hostBot(
  entry: CatalogueEntry,
  bot: InstalledBot,
  hosting: HostingOptions,
): HostedBot {
  if (hostingOf(bot.source, hosting) === "anywhere") {
    return { ...bot, ...localBot({ ...bot, create: builtInBot(entry, bot.source.main).create }) };
  }
  return hostInProcess(entry, bot, new BotProcess(bot.launch, hosting.limits));
}

export function hostInProcess(
  { botKit }: CatalogueEntry,
  bot: InstalledBot,
  process: BotProcess,
): HostedBot & { readonly process: BotProcess } {
  const { options = {} } = bot.source;
  return {
    ...bot,
    process,
    sit: (match, seat, deal) =>
      new RemoteSeat({ match, seat, deal, process, options, sender: botKit.sender() }),
  };
}

/** Its next game starts from its files. Only a built-in is known to remember nothing anyway. */
export async function forget({ source, process }: HostedBot): Promise<void> {
  if (source.kind !== "built-in") await process?.dismiss();
}

/** A bot that says it cannot load is bad input: no game with it would tell its author anything. */
export function refuseIfUnloadable({ name, source, process }: HostedBot): void {
  const failure = process?.lastFailure;
  if (failure?.kind !== "unloadable") return;
  throw new InputError(
    `${source.inPlace && source.kind !== "command" ? source.main : name}: ${failure.message.split("\n")[0]}`,
  );
}
