/** Plays a batch's games at full speed, with the bots in this process. Only a worker uses it. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { mapSteadily } from "../../core/values/lists.js";
import { SeatLog } from "../hosting/game-log.js";
import { captureOutput, loadBotClass } from "../hosting/loading/load-guest.js";
import { ownFrames } from "../hosting/loading/stack.js";
import { tellsOfNoMemory } from "../hosting/process/child.js";
import type { RosterBot } from "../hosting/roster.js";
import { secondsNow } from "../play/clock.js";
import { type Deal, setTable } from "../play/deal.js";
import { Guest } from "../play/guest.js";
import type { NamedBot } from "../play/lineup.js";
import type { LogLine } from "../play/live-game.js";
import { Runner } from "../play/runner.js";
import type { Host, PlayedGame } from "./host.js";

/** Reading the clock for each answer would slow quick bots, so only some of their games are timed. */
const QUICK_TURN_SECONDS = 20e-6;
const QUICK_GAMES_PER_TIMED_ONE = 100;

export class TogetherHost implements Host {
  readonly #bots: readonly NamedBot[];
  readonly #runner: Runner;
  readonly #onAlive: () => void;
  #onOutput: (text: string, botName?: string) => void = () => {};
  #gamesUntilTimed = 0;

  /** `onAlive` is called often, for as long as no bot hangs. */
  static async create(
    entry: CatalogueEntry,
    roster: readonly RosterBot[],
    onAlive: () => void,
  ): Promise<Host> {
    const bots: NamedBot[] = [];
    const host = new TogetherHost(bots, onAlive);
    for (const [copy, bot] of roster.entries()) {
      bots.push({ name: bot.name, team: bot.team, create: await loadBot(entry, bot, copy) });
      onAlive();
    }
    return host;
  }

  private constructor(bots: readonly NamedBot[], onAlive: () => void) {
    this.#bots = bots;
    this.#onAlive = onAlive;
    this.#runner = new Runner(undefined, onAlive);
    captureOutput((text, botName) => this.#onOutput(text, botName));
  }

  async play(deal: Deal, botNumbers: readonly number[]): Promise<PlayedGame> {
    const seated = mapSteadily(botNumbers, (bot) => this.#bots[bot]);
    const log: LogLine[] = [];
    const seatLogs: SeatLog[] = [];
    let turnAsked = (): number => 0;
    this.#onOutput = (text, botName) => {
      const seat = Math.max(
        0,
        seated.findIndex(({ name }) => name === botName),
      );
      seatLogs[seat] ??= new SeatLog(log, seat);
      seatLogs[seat].add(turnAsked(), text);
    };

    const timed = this.#gamesUntilTimed-- <= 0;
    const started = secondsNow();
    const table = setTable(timed ? { ...deal, clock: this.#clock } : deal, seated);
    const { match, bots } = table;
    turnAsked = () => match.state.turn + 1;
    await this.#runner.play(table);
    if (timed && secondsNow() - started < QUICK_TURN_SECONDS * match.state.turn) {
      this.#gamesUntilTimed = QUICK_GAMES_PER_TIMED_ONE;
    }

    for (const seatLog of seatLogs) seatLog?.flush();
    const faults = mapSteadily(bots, (bot) => bot?.firstFault ?? null);
    // The bot that found no memory left may not be the one that took it.
    if (faults.some((fault) => fault && tellsOfNoMemory(fault.reason))) process.exit(1);
    const trimmed = mapSteadily(
      faults,
      (fault) => fault && { ...fault, detail: ownFrames(fault.detail) },
    );
    return { match, log, faults: trimmed };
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
  if (source.kind === "built-in") return () => new entry.bots[source.id]();
  // The round is then played apart, which tells what is wrong with the bot.
  const botClass = await loadBotClass(launch.bundle ?? "", copy).catch(() => process.exit(1));
  return () => new Guest(botClass);
}
