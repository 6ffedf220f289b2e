import type { GameTypes } from "./game.js";
import { type Random, unseededRandom } from "./randomness/random.js";

/** What a match gives each of its bots. */
export interface Identity {
  readonly name: string;
  readonly random: Random;
}

/** Set only while `createPlayer` runs: a bot's own constructor cannot be asked to pass it on. */
let identityBeingCreated: Identity | undefined;

/** A bot. Each game gets a new instance, and calls its three phases in order. */
export abstract class Player<T extends GameTypes = GameTypes> {
  /** The name that this bot plays under. In a match, the match chooses it. */
  name: string;
  /** This bot's own randomness, seeded apart from the board. */
  random: Random;

  constructor(name?: string) {
    this.name = identityBeingCreated?.name ?? name ?? new.target.name;
    this.random = identityBeingCreated?.random ?? unseededRandom();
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

/** Makes a bot whose name and randomness are right even inside its constructor. */
export function createPlayer<T extends GameTypes>(
  create: () => Player<T>,
  identity: Identity,
): Player<T> {
  identityBeingCreated = identity;
  try {
    // `create` may return a bot that was made earlier.
    const player = create();
    player.name = identity.name;
    player.random = identity.random;
    return player;
  } finally {
    identityBeingCreated = undefined;
  }
}
