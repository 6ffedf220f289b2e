import type { GameTypes } from "./game.js";
import { type Random, unseededRandom } from "./random.js";

/** A bot. Each game gets a new instance, and calls its three phases in order. */
export abstract class Player<T extends GameTypes = GameTypes> {
  /** The name that this bot plays under. The match sets it before `preprocessing`. */
  name: string;
  /** This bot's own randomness. The match seeds it before `preprocessing`, apart from the board. */
  random: Random = unseededRandom();

  constructor(name?: string) {
    this.name = name ?? new.target.name;
  }

  getName(): string {
    return this.name;
  }

  /** Called once, before the first turn. */
  preprocessing(_setting: T["setting"], _view: T["view"]): void {}

  /** Called on each turn on which this bot is to move. */
  abstract turn(setting: T["setting"], view: T["view"]): T["action"];

  /** Called once, after the last turn. */
  postprocessing(_setting: T["setting"], _view: T["view"], _stats: T["stats"]): void {}
}

export type PlayerClass<T extends GameTypes = GameTypes> = new () => Player<T>;
