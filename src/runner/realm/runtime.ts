/**
 * What runs inside a bot's realm, beside the bot. scripts/build-realm.ts bundles it with the library.
 */
import {
  type BotOptions,
  botClassesIn,
  seedMathRandom,
  UnknownOption,
  UserBot,
} from "../../arena/play/user-bot.js";
import { type Allow, restrictLibrary } from "../../catalogue/allow.js";
import type { BotKit } from "../../catalogue/bot-kit.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { describeError } from "../../core/faults.js";
import { drawOn } from "../../core/notes/draw.js";
import type { PlayerClass } from "../../core/player.js";
import { adopt } from "./adopt.js";
import { BotSession, type GameStart } from "./session.js";

type Exports = Record<string, unknown>;
type Require = (name: string) => unknown;

/** What a bundle evaluates to. bundle.ts gives its parameters their names. */
export type BotModule = (
  require: Require,
  importOurs: (entryPoint: string, name: string) => unknown,
  exportBot: (exported: Exports) => void,
) => Promise<void>;

/** Each part is run only when it is first asked for. */
export interface Library {
  /** By the name that a bot imports, such as "gridarena/pyrat". */
  readonly entryPoints: Record<string, () => Exports>;
  /** By game. */
  readonly kits: Record<string, () => BotKit>;
  findEntry(gameId: string): CatalogueEntry;
}

export class Runtime {
  /** Undefined for as long as the bot's module is loading. */
  loaded?: { readonly botClass: PlayerClass } | { readonly error: unknown };
  readonly describeError = describeError;
  readonly UnknownOption = UnknownOption;
  readonly adopt = adopt;
  readonly drawOn = drawOn;
  readonly seedMathRandom = seedMathRandom;
  readonly #library: Library;
  readonly #allow: Allow;
  readonly #exports: Record<string, Exports> = Object.create(null);
  #kit?: BotKit;

  constructor(library: Library, allow: Allow) {
    this.#library = library;
    this.#allow = adopt(allow);
  }

  exportsOf(entryPoint: string): Exports {
    const { entryPoints } = this.#library;
    this.#exports[entryPoint] ??= restrictLibrary(entryPoints[entryPoint](), this.#allow);
    return this.#exports[entryPoint];
  }

  /** The realm gets copies of `offered`. For the rest of Node's globals, it asks `lend`. */
  setGlobals(offered: Exports, names: readonly string[], lend: (name: string) => Exports): void {
    const define = (name: string, property: PropertyDescriptor): void =>
      void Object.defineProperty(globalThis, name, { ...property, configurable: true });
    for (const name of names) {
      define(name, {
        get: () => lend(name),
        set: (value) => define(name, { value, writable: true }),
      });
    }
    for (const [name, part] of Object.entries(adopt(offered))) {
      const get = (own: Exports, key: string): unknown => (key in own ? own : lend(name))[key];
      const value = typeof part === "object" ? new Proxy(part as Exports, { get }) : part;
      define(name, { value, writable: true });
    }
    define("global", { value: globalThis, writable: true });
    // What the bundler's form of `using` looks for, in a language that lacks it.
    for (const name of ["dispose", "asyncDispose"].filter((each) => !(each in Symbol))) {
      Reflect.set(Symbol, name, Symbol.for(`Symbol.${name}`));
    }
  }

  /** Runs the bot's files from their first lines, which makes all their variables and classes anew. */
  async load(module: BotModule, require: Require): Promise<void> {
    seedMathRandom();
    this.loaded = undefined;
    let exported: Exports = {};
    try {
      await module(
        require,
        (entryPoint, name) => this.exportsOf(entryPoint)[name],
        (given) => {
          exported = given;
        },
      );
      this.loaded = { botClass: onlyBotIn(exported) };
    } catch (error) {
      this.loaded = { error };
    }
  }

  loadBuiltIn(gameId: string, botId: string): void {
    this.loaded = { botClass: this.#library.findEntry(gameId).bots[botId] };
  }

  start(gameId: string, start: GameStart, options?: BotOptions): BotSession {
    this.#kit ??= this.#library.kits[gameId]();
    const { botClass } = this.loaded as { botClass: PlayerClass };
    return new BotSession(() => new UserBot(botClass, options), this.#kit, start);
  }
}

function onlyBotIn(exported: Exports): PlayerClass {
  const classes = botClassesIn(exported);
  if (classes.length === 1) return classes[0];
  throw new InputError(
    classes.length === 0
      ? "it exports no class with a turn method; write: export default class MyBot extends Player"
      : "it exports several bots; mark the one to play with: export default",
  );
}
