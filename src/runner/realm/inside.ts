/**
 * What runs inside a bot's realm, beside the bot. scripts/build-realm.ts bundles it, with the
 * library, into dist/realm.js.
 */

import {
  type BotOptions,
  botClassesIn,
  checkBotOptions,
  seedMathRandom,
} from "../../arena/play/guest.js";
import type { BotKit } from "../../catalogue/bot-kit.js";
import { InputError } from "../../core/errors.js";
import { describeError } from "../../core/faults.js";
import { drawOn } from "../../core/notes/draw.js";
import type { PlayerClass } from "../../core/player.js";
import { adopt } from "./adopt.js";
import { type LoadedBot, mirrorOf, type Place, receiverOf, type Start, Tenant } from "./tenant.js";

type Exports = Record<string, unknown>;
export type Require = (name: string) => unknown;

/** What a bundle evaluates to. bundle.ts gives its parameters their names. */
export type Program = (
  require: Require | undefined,
  importOurs: (entryPoint: string, name: string) => unknown,
  exportBot: (exported: Exports) => void,
) => Promise<void>;

/** Each part is run only when it is first asked for. */
export interface Library {
  /** By the name that a bot imports, such as "gridarena/pyrat". */
  readonly entryPoints: Record<string, () => Exports>;
  /** By game. */
  readonly kits: Record<string, () => BotKit>;
}

export class Inside {
  /** Undefined for as long as the bot's module is loading. */
  loaded?: LoadedBot | { readonly error: unknown };
  readonly describeError = describeError;
  readonly #library: Library;
  #kit?: BotKit;

  constructor(library: Library) {
    this.#library = library;
  }

  exportsOf(entryPoint: string): Exports {
    return this.#library.entryPoints[entryPoint]();
  }

  setGlobals(globals: object): void {
    Object.assign(globalThis, adopt(globals));
  }

  drawOn(draw: (request: unknown) => void): void {
    drawOn({ draw });
  }

  /** `code` is the text of `program`. */
  async load(
    program: Program,
    { code, options }: { code: string; options?: BotOptions },
    require?: Require,
  ): Promise<void> {
    seedMathRandom();
    let exported: Exports = {};
    try {
      await program(
        require,
        (entryPoint, name) => this.exportsOf(entryPoint)[name],
        (given) => {
          exported = given;
        },
      );
      const botClass = onlyBotIn(exported);
      if (options) checkBotOptions(botClass, options, code);
      this.loaded = { botClass, options };
    } catch (error) {
      this.loaded = { error };
    }
  }

  start(gameId: string, bot: LoadedBot, start: Start, place?: Place): Tenant {
    this.#kit ??= this.#library.kits[gameId]();
    return new Tenant(bot, place ? mirrorOf(this.#kit, place) : receiverOf(this.#kit), start);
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
