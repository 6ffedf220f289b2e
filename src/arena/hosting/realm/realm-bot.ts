/** A bot in a realm, as the referee that shares its process sees it. */
import type { BotKit, Sender } from "../../../catalogue/bot-kit.js";
import { Player } from "../../../core/player.js";
import type { Home } from "./realm.js";
import type { Tenant } from "./tenant.js";

/** It tells the bot what the protocol would, so the bot cannot tell how it is hosted. */
export class RealmBot extends Player {
  readonly #home: Home;
  readonly #sender: Sender;
  readonly #seed: string;
  #tenant?: Tenant;

  /** `seed` is the key of the bot's own random stream. */
  constructor(home: Home, kit: BotKit, seed: string) {
    super();
    this.#home = home;
    this.#sender = kit.sender();
    this.#seed = seed;
  }

  override preprocessing(setting: unknown, view: unknown): void {
    const sent = { setting: this.#sender.setting(setting), view: this.#sender.view(view) };
    try {
      this.#tenant = this.#home.start({ name: this.name, seed: this.#seed, ...sent });
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }

  turn(_setting: unknown, view: unknown): unknown {
    try {
      return this.#tenant?.turn(this.#sender.view(view));
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }

  override postprocessing(_setting: unknown, view: unknown, stats: unknown): void {
    try {
      this.#tenant?.end(this.#sender.view(view), stats);
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }
}
