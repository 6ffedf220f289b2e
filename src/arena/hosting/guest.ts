/** A user's JavaScript bot, inside one of our child processes. Never import this in the command. */
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { InputError } from "../../core/errors.js";
import { refusePromise } from "../../core/faults.js";
import { createPlayer, Player, type PlayerClass } from "../../core/player.js";
import { createRandom, type Random } from "../../core/random.js";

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

/** Sends all printing to `onOutput`, with the name of the bot that printed. */
export function captureOutput(onOutput: (text: string, botName?: string) => void): void {
  const output = new Writable();
  // A stream's own write would queue work for the event loop, which a game in progress does not run.
  output.write = (chunk: string | Uint8Array): boolean => {
    onOutput(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString(), running?.name);
    return true;
  };
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: output });
}

/** Imports a bundle. Each `copy` has module variables of its own, as in a process of its own. */
export async function loadBotClass(bundle: string, copy = 0): Promise<PlayerClass> {
  const whileLoading = createRandom("loading");
  running = undefined;
  Math.random = () => (running?.mathRandom ?? whileLoading).float();
  process.setSourceMapsEnabled(true);
  // A bot's stray timer or promise belongs to no turn, and must not end another bot's game.
  if (copy === 0) process.on("unhandledRejection", () => {});

  const exported: Record<string, unknown> = await import(`${pathToFileURL(bundle).href}?${copy}`);
  if (isBotClass(exported.default)) return exported.default;
  const classes = Object.values(exported).filter(isBotClass);
  if (classes.length === 1) return classes[0];
  throw new InputError(
    classes.length === 0
      ? "it exports no class with a turn method; write: export default class MyBot extends Player"
      : "it exports several bots; mark the one to play with: export default",
  );
}

function isBotClass(value: unknown): value is PlayerClass {
  if (typeof value !== "function") return false;
  return value.prototype instanceof Player || typeof value.prototype?.turn === "function";
}
