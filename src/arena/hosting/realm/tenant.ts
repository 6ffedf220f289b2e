/** The bot's side of the protocol, less the pipes. It runs wherever the bot does. */
import type { Receiver } from "../../../catalogue/bot-kit.js";
import { refusePromise } from "../../../core/faults.js";
import { createPlayer, type Player, type PlayerClass } from "../../../core/player.js";
import { randomFromKey } from "../../../core/randomness/random.js";
import { type BotOptions, Guest } from "../../play/guest.js";
import type { Request } from "../process/protocol.js";
import { adopt } from "./adopt.js";

export type Start = Omit<Request & { type: "start" }, "type" | "game" | "options">;

export interface LoadedBot {
  readonly botClass: PlayerClass;
  readonly options?: BotOptions;
}

/** One bot in one game. It keeps nothing that it is handed, but copies. */
export class Tenant {
  readonly #bot: Player;
  readonly #receiver: Receiver;
  readonly #setting: unknown;

  /** Makes the bot, and runs its preprocessing. */
  constructor(
    { botClass, options }: LoadedBot,
    receiver: Receiver,
    { name, seed, setting, view }: Start,
  ) {
    this.#bot = createPlayer(() => new Guest(botClass, options), {
      name,
      random: randomFromKey(seed),
    });
    this.#receiver = receiver;
    this.#setting = receiver.setting(adopt(setting));
    this.#bot.preprocessing(this.#setting, receiver.view(adopt(view)));
  }

  turn(view: unknown): unknown {
    const action = this.#bot.turn(this.#setting, this.#receiver.view(adopt(view)));
    refusePromise(action);
    return action;
  }

  end(view: unknown, stats: unknown): void {
    this.#bot.postprocessing(this.#setting, this.#receiver.view(adopt(view)), adopt(stats));
  }
}
