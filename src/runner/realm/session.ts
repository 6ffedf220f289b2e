/** The bot's side of the protocol, less the pipes. It runs in the bot's realm. */

import type { BotKit, Mirror, Receiver } from "../../catalogue/bot-kit.js";
import { refusePromise } from "../../core/faults.js";
import type { GameTypes } from "../../core/game.js";
import { createPlayer, type Player } from "../../core/player.js";
import { randomFromKey } from "../../core/randomness/random.js";
import { adopt } from "./adopt.js";

export interface GameStart {
  readonly name: string;
  /** The key of the bot's own random stream. */
  readonly seed: string;
  readonly setting: unknown;
  readonly view?: unknown;
  /** For a game in this process. The bot is then sent no views, but has them made from the state. */
  readonly local?: { readonly state: GameTypes["state"]; readonly seat: number };
}

/** One bot in one game. It keeps nothing that it is handed, but copies. */
export class BotSession {
  readonly #bot: Player;
  readonly #receiver: Receiver;
  readonly #setting: unknown;

  /** Makes the bot, and runs its preprocessing. */
  constructor(create: () => Player, kit: BotKit, start: GameStart) {
    const { name, seed, local } = start;
    this.#bot = createPlayer(create, { name, random: randomFromKey(seed) });
    this.#receiver = local ? mirrorOf(kit, local.state, local.seat) : receiverOf(kit);
    this.#setting = this.#receiver.setting(start.setting);
    this.#bot.preprocessing(this.#setting, this.#receiver.view(start.view));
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

function receiverOf(kit: BotKit): Receiver {
  const receiver = kit.receiver();
  return {
    setting: (data) => receiver.setting(adopt(data)),
    view: (data) => receiver.view(adopt(data)),
  };
}

export function mirrorOf(kit: BotKit, state: GameTypes["state"], seat: number): Receiver {
  const mirror = kit.mirror?.(state, seat) ?? plainMirror(kit, state, seat);
  let views = 0;
  return { setting: (setting) => mirror.setting(setting), view: () => mirror.view(views++ === 0) };
}

function plainMirror(kit: BotKit, state: GameTypes["state"], seat: number): Mirror {
  const [sender, receiver] = [kit.sender(), receiverOf(kit)];
  return {
    setting: (setting) => receiver.setting(sender.setting(setting)),
    view(preprocessing) {
      const first = preprocessing ? state.preprocessingView?.(seat) : undefined;
      return receiver.view(sender.view(first ?? state.view(seat)));
    },
  };
}
