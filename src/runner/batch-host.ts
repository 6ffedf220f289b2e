/** Hosts the same bots for game after game, in a worker. Each game starts from their files, freshly loaded. */
import { secondsNow } from "../arena/play/clock.js";
import { type Deal, setTable } from "../arena/play/deal.js";
import { pauseEvery } from "../arena/play/pauses.js";
import { SECONDS_BETWEEN_PAUSES } from "../arena/play/play-game.js";
import type { Audience, Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { mapSteadily } from "../core/values/lists.js";
import type { HostingOptions } from "./choice.js";
import { forget, type HostedBot, hostBot, refuseIfUnloadable } from "./hosted-bot.js";
import type { InstalledBot } from "./install.js";
import { isFailedAllocation } from "./process/protocol.js";
import { Program } from "./realm/program.js";
import { giveUp, RealmBot } from "./realm/realm-seat.js";

/** Reading the clock for each answer would slow quick bots, so only some of their games are timed. */
const QUICK_TURN_SECONDS = 20e-6;
const QUICK_GAMES_PER_TIMED_ONE = 100;

export interface BatchHosting extends HostingOptions {
  /** Each user's bot gets a process, rather than a realm in this one. */
  readonly apart: boolean;
  /** Called often, for as long as no bot hangs. */
  onAlive(): void;
}

export class BatchHost {
  readonly #bots: readonly (RealmBot | HostedBot)[];
  readonly #hosting: BatchHosting;
  readonly #audience: Audience;
  #gamesUntilTimed = 0;

  constructor(entry: CatalogueEntry, bots: readonly InstalledBot[], hosting: BatchHosting) {
    this.#bots = bots.map((bot) => host(entry, bot, hosting));
    this.#hosting = hosting;
    this.#audience = { observer: pauseEvery(SECONDS_BETWEEN_PAUSES, hosting.onAlive) };
  }

  /** `botNumbers` has, for each seat, the bot's place in the list. */
  play(deal: Deal, botNumbers: readonly number[]): Promise<Table> {
    const seated = mapSteadily(botNumbers, (bot) => this.#bots[bot]);
    return this.#hosting.apart
      ? this.#playApart(deal, seated as HostedBot[])
      : this.#playTogether(deal, seated);
  }

  /** Whether the games since the last call must be played again, since one may have changed the next. */
  leftMarks(): boolean {
    return this.#bots.filter((bot) => bot instanceof RealmBot && bot.leftMarks()).length > 0;
  }

  /** Gives the bots their time to exit. */
  async close(): Promise<void> {
    await Promise.all(this.#bots.map((bot) => "process" in bot && bot.process?.close()));
  }

  async #playApart(deal: Deal, seated: readonly HostedBot[]): Promise<Table> {
    const table = setTable({ ...deal, clock: secondsNow }, seated);
    await table.playOut();
    seated.forEach(refuseIfUnloadable);
    if (!this.#hosting.keepMemory) await Promise.all(seated.map(forget));
    return table;
  }

  async #playTogether(deal: Deal, seated: readonly (RealmBot | HostedBot)[]): Promise<Table> {
    for (const bot of seated) {
      if (!(bot instanceof RealmBot)) continue;
      await bot.load();
      this.#hosting.onAlive();
    }
    const timed = this.#gamesUntilTimed-- <= 0;
    const started = secondsNow();
    const table = setTable(timed ? { ...deal, clock: this.#clock } : deal, seated);
    await table.playOut(this.#audience);
    if (timed && secondsNow() - started < QUICK_TURN_SECONDS * table.match.state.turn) {
      this.#gamesUntilTimed = QUICK_GAMES_PER_TIMED_ONE;
    }
    // The bot that found no memory may not be the one that took it.
    if (table.faults.some((fault) => fault && isFailedAllocation(fault.reason))) giveUp();
    return table;
  }

  readonly #clock = (): number => {
    this.#hosting.onAlive();
    return secondsNow();
  };
}

function host(
  entry: CatalogueEntry,
  bot: InstalledBot,
  hosting: BatchHosting,
): RealmBot | HostedBot {
  const { source, launch } = bot;
  if (launch.bundle && !hosting.apart) {
    const program = new Program(launch.bundle);
    return new RealmBot(bot, { gameId: entry.game.id, bot: program, options: source.options });
  }
  return hostBot(entry, bot, hosting);
}
