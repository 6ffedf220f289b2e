/** A user's JavaScript bot in the process that holds the game, with a realm of its own. */
import type { Deal, Participant } from "../../arena/play/deal.js";
import { BotSeat, printForBot } from "../../core/bot-seat.js";
import type { Match } from "../../core/match.js";
import { type DrawingStyle, draw } from "../../core/notes/draw.js";
import { Player } from "../../core/player.js";
import { unseededRandom } from "../../core/randomness/random.js";
import { botKey } from "../../core/randomness/streams.js";
import type { Seat } from "../../core/seat.js";
import { Realm, type RealmOptions } from "./realm.js";
import type { BotSession, GameStart } from "./session.js";
import type { Snapshot } from "./snapshot.js";

/**
 * A new realm costs as much as ten quick games. So the bot's module is run again in the same realm,
 * for as long as the bot leaves the rest of that realm as it found it.
 */
export class RealmBot implements Participant {
  readonly name: string;
  readonly team?: string;
  readonly #options: RealmOptions;
  #realm: Realm;
  /** Undefined once the bot has been seen to change its realm. */
  #snapshot?: Snapshot;
  /** It has no seat yet, so this waits for its preprocessing. */
  #printedWhileLoading?: string;

  constructor(
    { name, team }: { name: string; team?: string },
    options: Omit<RealmOptions, "print" | "draw" | "onNodeUse">,
  ) {
    this.name = name;
    this.team = team;
    this.#options = { ...options, print: this.#print, draw: drawForBot, onNodeUse: giveUp };
    this.#realm = new Realm(this.#options);
    this.#snapshot = this.#realm.snapshot();
  }

  /** Call it before each game. */
  load(): Promise<void> {
    this.#printedWhileLoading = "";
    if (!this.#snapshot) {
      this.#realm.close();
      this.#realm = new Realm(this.#options);
    }
    return this.#realm.load().catch(giveUp);
  }

  /** Whether a game since the last call may have changed a later one. From then on, none can. */
  leftMarks(): boolean {
    if (!this.#snapshot?.changed) return false;
    this.#snapshot = undefined;
    return true;
  }

  sit(match: Match, seat: number, deal: Deal): Seat {
    const seed = botKey(deal.seed, seat, deal.boardNumber, deal.rotation);
    const printed = this.#printedWhileLoading;
    this.#printedWhileLoading = undefined;
    const create = (): Player => {
      if (printed) printForBot(printed);
      return new RealmPlayer(this.#realm, { seed, local: { state: match.state, seat } });
    };
    const recipe = { create, random: unseededRandom(), makesOwnViews: true };
    return new BotSeat(match, seat, recipe, deal);
  }

  readonly #print = (text: string): void => {
    if (this.#printedWhileLoading === undefined) printForBot(text);
    else this.#printedWhileLoading += text;
  };
}

/** Passes a seat's calls into the realm, and what is thrown there out of it. */
class RealmPlayer extends Player {
  readonly #realm: Realm;
  readonly #start: Pick<GameStart, "seed" | "local">;
  #session?: BotSession;

  constructor(realm: Realm, start: Pick<GameStart, "seed" | "local">) {
    super();
    this.#realm = realm;
    this.#start = start;
  }

  override preprocessing(setting: unknown): void {
    const { seed, local } = this.#start;
    try {
      this.#session = this.#realm.start({ name: this.name, seed, setting, local });
    } catch (thrown) {
      const error = this.#realm.explain(thrown);
      throw error.unloadable ? giveUp() : error;
    }
  }

  turn(): unknown {
    try {
      return this.#session?.turn();
    } catch (thrown) {
      throw this.#realm.explain(thrown);
    }
  }

  override postprocessing(_setting: unknown, _view: unknown, stats: unknown): void {
    try {
      this.#session?.end(null, stats);
    } catch (thrown) {
      throw this.#realm.explain(thrown);
    }
  }
}

/** Ends this worker. Its game is then played apart, which tells what each bot needs or does wrong. */
export function giveUp(): never {
  process.exit(1);
}

function drawForBot(request: unknown): void {
  const { cells, ...style } = request as DrawingStyle & { cells: unknown };
  draw(cells, style);
}
