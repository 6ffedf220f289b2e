/** The bot's side of the protocol, less the pipes. It runs wherever the bot does. */

import { type BotOptions, Guest } from "../../arena/play/guest.js";
import type { BotKit, Mirror, Receiver } from "../../catalogue/bot-kit.js";
import { refusePromise } from "../../core/faults.js";
import type { GameTypes } from "../../core/game.js";
import { createPlayer, type Player, type PlayerClass } from "../../core/player.js";
import { randomFromKey } from "../../core/randomness/random.js";
import type { Request } from "../process/protocol.js";
import { adopt } from "./adopt.js";

export type Start = Omit<Request & { type: "start" }, "type" | "game" | "options">;

/** A seat of a game that is played in this process. */
export interface Place {
  readonly state: GameTypes["state"];
  readonly seat: number;
}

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
    this.#setting = receiver.setting(setting);
    this.#bot.preprocessing(this.#setting, receiver.view(view));
  }

  turn(view?: unknown): unknown {
    const action = this.#bot.turn(this.#setting, this.#receiver.view(view));
    refusePromise(action);
    return action;
  }

  end(view: unknown, stats: unknown): void {
    this.#bot.postprocessing(this.#setting, this.#receiver.view(view), adopt(stats));
  }
}

/** For the protocol's data. */
export function receiverOf(kit: BotKit): Receiver {
  const receiver = kit.receiver();
  return {
    setting: (data) => receiver.setting(adopt(data)),
    view: (data) => receiver.view(adopt(data)),
  };
}

/** For a bot in the engine's process. It is sent no views, but looks at the state. */
export function mirrorOf(kit: BotKit, { state, seat }: Place): Receiver {
  const mirror = kit.mirror?.(state, seat) ?? plainMirror(kit, { state, seat });
  let views = 0;
  return { setting: (setting) => mirror.setting(setting), view: () => mirror.view(views++ === 0) };
}

function plainMirror(kit: BotKit, { state, seat }: Place): Mirror {
  const [sender, receiver] = [kit.sender(), receiverOf(kit)];
  return {
    setting: (setting) => receiver.setting(sender.setting(setting)),
    view(preprocessing) {
      const first = preprocessing ? state.preprocessingView?.(seat) : undefined;
      return receiver.view(sender.view(first ?? state.view(seat)));
    },
  };
}
