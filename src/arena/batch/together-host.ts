/** Plays a batch's games at full speed, with the bots in this process. Only a worker uses it. */

import type { CatalogueEntry } from "../../catalogue/entry.js";
import { printForBot } from "../../core/bot-seat.js";
import { mapSteadily } from "../../core/values/lists.js";
import { captureOutput, loadBotClass } from "../hosting/loading/load-guest.js";
import { ownFrames } from "../hosting/loading/stack.js";
import { tellsOfNoMemory } from "../hosting/process/child.js";
import type { RosterBot } from "../hosting/roster.js";
import { secondsNow } from "../play/clock.js";
import { type Deal, localBot, type Participant, setTable } from "../play/deal.js";
import { Guest } from "../play/guest.js";
import { builtInBot, type NamedBot } from "../play/lineup.js";
import { pauseEvery } from "../play/pauses.js";
import { SECONDS_BETWEEN_PAUSES } from "../play/play-game.js";
import type { Audience, Table } from "../play/table.js";
import type { Host } from "./host.js";

/** Reading the clock for each answer would slow quick bots, so only some of their games are timed. */
const QUICK_TURN_SECONDS = 20e-6;
const QUICK_GAMES_PER_TIMED_ONE = 100;

export class TogetherHost implements Host {
  readonly #bots: readonly Participant[];
  readonly #audience: Audience;
  readonly #onAlive: () => void;
  #gamesUntilTimed = 0;

  /** `onAlive` is called often, for as long as no bot hangs. */
  static async create(
    entry: CatalogueEntry,
    roster: readonly RosterBot[],
    onAlive: () => void,
  ): Promise<Host> {
    const bots: Participant[] = [];
    const host = new TogetherHost(bots, onAlive);
    for (const [copy, bot] of roster.entries()) {
      bots.push(localBot({ ...bot, create: await loadBot(entry, bot, copy) }));
      onAlive();
    }
    return host;
  }

  private constructor(bots: readonly Participant[], onAlive: () => void) {
    this.#bots = bots;
    this.#onAlive = onAlive;
    this.#audience = { observer: pauseEvery(SECONDS_BETWEEN_PAUSES, onAlive) };
    captureOutput(printForBot);
  }

  async play(deal: Deal, botNumbers: readonly number[]): Promise<Table> {
    const seated = mapSteadily(botNumbers, (bot) => this.#bots[bot]);
    const timed = this.#gamesUntilTimed-- <= 0;
    const started = secondsNow();
    const table = setTable(timed ? { ...deal, clock: this.#clock } : deal, seated);
    await table.playOut(this.#audience);
    if (timed && secondsNow() - started < QUICK_TURN_SECONDS * table.match.state.turn) {
      this.#gamesUntilTimed = QUICK_GAMES_PER_TIMED_ONE;
    }
    for (const seat of table.seats) {
      const fault = seat.firstFault;
      // The bot that found no memory left may not be the one that took it.
      if (fault && tellsOfNoMemory(fault.reason)) process.exit(1);
      if (fault) seat.firstFault = { ...fault, detail: ownFrames(fault.detail) };
    }
    return table;
  }

  readonly #clock = (): number => {
    this.#onAlive();
    return secondsNow();
  };
}

async function loadBot(
  entry: CatalogueEntry,
  { source, launch }: RosterBot,
  copy: number,
): Promise<NamedBot["create"]> {
  if (source.kind === "built-in") return builtInBot(entry, source.id).create;
  // The round is then played apart, which tells what is wrong with the bot.
  const botClass = await loadBotClass(launch.bundle ?? "", copy).catch(() => process.exit(1));
  return () => new Guest(botClass);
}
