/** The bots of one command, ready to be started. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import type { Entrant } from "../../core/game.js";
import type { ApartEntrant } from "./apart-game.js";
import type { Limits } from "./limits.js";
import type { BotSource } from "./loading/bot-source.js";
import { type Launch, prepareLaunch } from "./loading/launch.js";
import { BotProcess } from "./process/bot-process.js";

export interface SourcedBot extends Entrant {
  readonly source: BotSource;
}

/** Plain JSON. */
export interface RosterBot extends SourcedBot {
  readonly launch: Launch;
}

export async function prepareRoster(
  entry: CatalogueEntry,
  bots: readonly SourcedBot[],
  workFolder: string,
): Promise<RosterBot[]> {
  const roster: RosterBot[] = [];
  for (const bot of bots) {
    roster.push({ ...bot, launch: await prepareLaunch(entry, bot.source, workFolder) });
  }
  return roster;
}

/** A built-in can be trusted to run beside the referee, unless it is to be treated like the rest. */
export function seatApart(
  entry: CatalogueEntry,
  { name, team, source, launch }: RosterBot,
  limits: Limits,
  isolate: boolean,
): ApartEntrant {
  return source.kind === "built-in" && !isolate && !limits.deadlines
    ? { name, team, create: () => new entry.bots[source.id]() }
    : { name, team, process: new BotProcess(launch, limits) };
}

/** A bot that says it cannot load is bad input: no game with it would tell its author anything. */
export function refuseIfUnloadable(source: BotSource, { process }: ApartEntrant): void {
  const failure = process?.lastFailure;
  if (failure?.kind !== "unloadable") return;
  throw new InputError(
    `${"path" in source ? source.path : source.name}: ${failure.message.split("\n")[0]}`,
  );
}
