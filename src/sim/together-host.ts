/** Plays a batch's games at full speed, in a worker that gives each user's bot a realm. */

import { secondsNow } from "../arena/play/clock.js";
import { type Deal, localBot, type Participant, setTable } from "../arena/play/deal.js";
import { builtInBot } from "../arena/play/lineup.js";
import { pauseEvery } from "../arena/play/pauses.js";
import { SECONDS_BETWEEN_PAUSES } from "../arena/play/play-game.js";
import type { Audience, Table } from "../arena/play/table.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { BotSeat, printForBot } from "../core/bot-seat.js";
import { type DrawingStyle, draw } from "../core/notes/draw.js";
import { unseededRandom } from "../core/randomness/random.js";
import { botKey } from "../core/randomness/streams.js";
import type { Bundle } from "../runner/loading/bundle.js";
import { isFailedAllocation } from "../runner/process/memory.js";
import { Program } from "../runner/realm/program.js";
import { Realm } from "../runner/realm/realm.js";
import { RealmBot } from "../runner/realm/realm-bot.js";
import type { RosterBot } from "../runner/roster.js";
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
    for (const bot of roster) {
      bots.push(await loadBot(entry, bot));
      onAlive();
    }
    return host;
  }

  private constructor(bots: readonly Participant[], onAlive: () => void) {
    this.#bots = bots;
    this.#onAlive = onAlive;
    this.#audience = { observer: pauseEvery(SECONDS_BETWEEN_PAUSES, onAlive) };
    // A bot's stray promise belongs to no turn, and must not end another bot's game.
    process.on("unhandledRejection", () => {});
  }

  async play(deal: Deal, botNumbers: readonly number[]): Promise<Table> {
    const seated = botNumbers.map((bot) => this.#bots[bot]);
    const timed = this.#gamesUntilTimed-- <= 0;
    const started = secondsNow();
    const table = setTable(timed ? { ...deal, clock: this.#clock } : deal, seated);
    await table.playOut(this.#audience);
    if (timed && secondsNow() - started < QUICK_TURN_SECONDS * table.match.state.turn) {
      this.#gamesUntilTimed = QUICK_GAMES_PER_TIMED_ONE;
    }
    for (const { firstFault } of table.seats) {
      // The round is then played apart. The bot that found no memory may not be the one that took it.
      const reason = firstFault?.reason;
      if (reason && isFailedAllocation(reason)) process.exit(1);
    }
    return table;
  }

  readonly #clock = (): number => {
    this.#onAlive();
    return secondsNow();
  };
}

async function loadBot(entry: CatalogueEntry, bot: RosterBot): Promise<Participant> {
  const { name, team, source, launch } = bot;
  if (source.kind === "built-in") return localBot({ ...builtInBot(entry, source.id), name, team });
  const program = new Program(launch.bundle as Bundle);
  const outlet = { print: printForBot, draw: drawForBot };
  const realm = new Realm(entry.game.id, program, outlet);
  // The round is then played apart, which tells what is wrong with the bot.
  const home = await realm.load(source.options).catch(() => process.exit(1));
  return {
    name,
    team,
    sit(match, seat, deal) {
      const seed = botKey(deal.seed, seat, deal.boardNumber, deal.rotation);
      const create = (): RealmBot => new RealmBot(home, { state: match.state, seat }, seed);
      return new BotSeat(
        match,
        seat,
        { create, random: unseededRandom(), makesOwnViews: true },
        deal,
      );
    },
  };
}

function drawForBot(request: unknown): void {
  const { cells, ...style } = request as DrawingStyle & { cells: unknown };
  draw(cells, style);
}
