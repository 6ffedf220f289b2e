/** A bot in a realm, as the referee that shares its process sees it. */
import { Player } from "../../core/player.js";
import type { Home } from "./realm.js";
import type { Place, Tenant } from "./tenant.js";

export class RealmBot extends Player {
  readonly #home: Home;
  readonly #place: Place;
  readonly #seed: string;
  #tenant?: Tenant;

  /** `seed` is the key of the bot's own random stream. */
  constructor(home: Home, place: Place, seed: string) {
    super();
    this.#home = home;
    this.#place = place;
    this.#seed = seed;
  }

  override preprocessing(setting: unknown): void {
    try {
      this.#tenant = this.#home.start(
        { name: this.name, seed: this.#seed, setting, view: null },
        this.#place,
      );
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }

  turn(): unknown {
    try {
      return this.#tenant?.turn();
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }

  override postprocessing(_setting: unknown, _view: unknown, stats: unknown): void {
    try {
      this.#tenant?.end(null, stats);
    } catch (thrown) {
      throw this.#home.explain(thrown);
    }
  }
}
