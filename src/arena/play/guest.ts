/** A user's JavaScript bot, wherever it runs: in one of our child processes, or in the workshop. */
import { InputError } from "../../core/errors.js";
import { refusePromise } from "../../core/faults.js";
import { createPlayer, Player, type PlayerClass } from "../../core/player.js";
import { createRandom, type Random } from "../../core/randomness/random.js";

/** The bot whose code is running, since `Math.random` and the console are shared by all. */
let running: Guest | undefined;

/** Gives a bot a `Math.random` of its own, so that it draws the same whoever shares its process. */
export class Guest extends Player {
  readonly #bot: Player;
  readonly #seedSource = this.random.clone();
  #mathRandom?: Random;

  constructor(botClass: PlayerClass) {
    super();
    running = this;
    this.#bot = createPlayer(() => new botClass(), { name: this.name, random: this.random });
    if (typeof this.#bot.turn !== "function") {
      throw new InputError(`the class ${botClass.name} has no turn method; check its spelling`);
    }
  }

  get mathRandom(): Random {
    this.#mathRandom ??= createRandom(this.#seedSource.float(), "Math.random");
    return this.#mathRandom;
  }

  override preprocessing(setting: unknown, view: unknown): void {
    running = this;
    refusePromise(this.#bot.preprocessing?.(setting, view));
  }

  turn(setting: unknown, view: unknown): unknown {
    running = this;
    return this.#bot.turn(setting, view);
  }

  override postprocessing(setting: unknown, view: unknown, stats: unknown): void {
    running = this;
    refusePromise(this.#bot.postprocessing?.(setting, view, stats));
  }
}

export function runningGuest(): Guest | undefined {
  return running;
}

/** Replaces `Math.random` for good. Call it before each bot's module is loaded. */
export function seedMathRandom(): void {
  const whileLoading = createRandom("loading");
  running = undefined;
  Math.random = () => (running?.mathRandom ?? whileLoading).float();
}

/** The default export if that is a bot, or else every bot that a module exports. */
export function botClassesIn(exported: Record<string, unknown>): PlayerClass[] {
  if (isBotClass(exported.default)) return [exported.default];
  return Object.values(exported).filter(isBotClass);
}

function isBotClass(value: unknown): value is PlayerClass {
  if (typeof value !== "function") return false;
  return value.prototype instanceof Player || typeof value.prototype?.turn === "function";
}
