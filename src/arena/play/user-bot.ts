/** A user's JavaScript bot, wherever it runs: in one of our child processes, or in the workshop. */
import { InputError } from "../../core/errors.js";
import { refusePromise } from "../../core/faults.js";
import { createPlayer, Player, type PlayerClass } from "../../core/player.js";
import { createRandom, type Random } from "../../core/randomness/random.js";

/** What follows a bot's name on the command line. Its constructor gets them as one object. */
export type BotOptions = Readonly<Record<string, string | number | boolean>>;

/** The bot whose code is running, since `Math.random` and the console are shared by all. */
let running: UserBot | undefined;

/** Gives a bot a `Math.random` of its own, so that it draws the same whoever shares its process. */
export class UserBot extends Player {
  readonly #bot: Player;
  readonly #seedSource = this.random.clone();
  #mathRandom?: Random;

  constructor(botClass: new (options?: BotOptions) => Player, options?: BotOptions) {
    super();
    running = this;
    const create = (): Player => (options ? createWithOptions(botClass, options) : new botClass());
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

/** What a module draws from as it loads. */
let whileLoading: Random | undefined;

function seededRandom(): number {
  if (running) return running.mathRandom.float();
  whileLoading ??= createRandom("loading");
  return whileLoading.float();
}

/** Replaces `Math.random` for good. Call it before each bot's module is loaded. */
export function seedMathRandom(): void {
  running = whileLoading = undefined;
  Math.random = seededRandom;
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

export class UnknownOption extends InputError {}

/** A function does not list what it takes from an object, so this notes what the constructor reads. */
function createWithOptions(
  botClass: new (options: BotOptions) => Player,
  options: BotOptions,
): Player {
  const unread = new Set(Object.keys(options));
  const given = {};
  for (let [name, value] of Object.entries(options)) {
    const get = (): unknown => {
      unread.delete(name);
      return value;
    };
    Object.defineProperty(given, name, {
      get,
      set: (next) => (value = next),
      enumerable: true,
      configurable: true,
    });
  }
  const bot = new botClass(given);
  // Player's own constructor takes its argument for a name.
  const keepsThem = Object.entries(bot).some(([key, field]) => field === given && key !== "name");
  const [unknown] = keepsThem ? [] : unread;
  if (unknown === undefined) return bot;
  throw unknownOption(botClass.name, unknown);
}

/** For a constructor that keeps or copies all its options: the bot's `code` must mention each. */
export function checkOptionsAreNamed(botName: string, options: BotOptions, code: string): void {
  const words = new Set(code.match(/[\p{L}\p{N}_]+/gu));
  const unknown = Object.keys(options).find((name) => !words.has(name));
  if (unknown !== undefined) throw unknownOption(botName, unknown);
}

function unknownOption(botName: string, option: string): UnknownOption {
  return new UnknownOption(
    `${botName} has no option ${option}; check its spelling, or write: constructor({ ${option} = 1 } = {})`,
  );
}
