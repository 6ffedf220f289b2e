/** A user's JavaScript bot, wherever it runs: in one of our child processes, or in the workshop. */
import { InputError } from "../../core/errors.js";
import { refusePromise } from "../../core/faults.js";
import { createPlayer, Player, type PlayerClass } from "../../core/player.js";
import { createRandom, type Random } from "../../core/randomness/random.js";

/** What follows a bot's name on the command line. Its constructor gets them as one object. */
export type BotOptions = Readonly<Record<string, string | number | boolean>>;

/** The bot whose code is running, since `Math.random` and the console are shared by all. */
let running: Guest | undefined;

/** Gives a bot a `Math.random` of its own, so that it draws the same whoever shares its process. */
export class Guest extends Player {
  readonly #bot: Player;
  readonly #seedSource = this.random.clone();
  #mathRandom?: Random;

  constructor(botClass: new (options?: BotOptions) => Player, options?: BotOptions) {
    super();
    running = this;
    const create = (): Player => (options ? new botClass({ ...options }) : new botClass());
    this.#bot = createPlayer(create, { name: this.name, random: this.random });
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

/**
 * Refuses an option that the bot would ignore without a word. A function does not list what it
 * reads from an object, so this goes by `code`, the bot's source with all that it imports.
 */
export function checkBotOptions(botClass: PlayerClass, options: BotOptions, code: string): void {
  const parameters = constructorParameters(botClass, code);
  const listsThemAll = /^\s*\{/.test(parameters) && !parameters.includes("...");
  const words = new Set((listsThemAll ? parameters : code).match(/[\p{L}\p{N}_]+/gu));
  const unknown = Object.keys(options).find((name) => !parameters.trim() || !words.has(name));
  if (unknown === undefined) return;
  throw new InputError(
    `${botClass.name} has no option ${unknown}; check its spelling, or write: constructor({ ${unknown} = 1 } = {})`,
  );
}

/** Those of the first constructor that the bot's author wrote, from its own class upwards. */
function constructorParameters(botClass: unknown, code: string): string {
  const source = String(botClass);
  if (typeof botClass !== "function" || !code.includes(source)) return "";
  const own = /\bconstructor\s*\((.*?)\)\s*\{/s.exec(source);
  return own?.[1] ?? constructorParameters(Object.getPrototypeOf(botClass), code);
}
