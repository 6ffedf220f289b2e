import type { NamedBot } from "../../../arena/play/lineup.js";
import { botClassesIn, seedMathRandom, UserBot } from "../../../arena/play/user-bot.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Job } from "../messages.js";
import { LIBRARIES } from "./libraries.js";
import type { LoopWatch } from "./loop-watch.js";

declare function importScripts(address: string): void;

/** What the script of `scriptFor` leaves behind. */
declare const defineBot: (require: typeof importLibrary, exports: object, loops: LoopWatch) => void;

/**
 * The address of a script that holds the bot. Its wrapper adds no line, so a stack trace gives the
 * lines of the source. With `eval`, WebKit's would give none.
 */
export function scriptFor({ code }: Job): string {
  const script = `self.defineBot = (require, exports, $loops) => {${code}\n}`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

export function loadBot({ name, game }: Job, script: string, loops: LoopWatch): NamedBot {
  seedMathRandom();
  const exported: Record<string, unknown> = {};
  importScripts(script);
  defineBot(importLibrary, exported, loops);

  const classes = botClassesIn(exported);
  if (classes.length !== 1) {
    throw new InputError(
      `no bot here; write "export default class ${name} extends Player", with Player from "gridarena/${game}"`,
    );
  }
  return { name, create: () => new UserBot(classes[0]) };
}

function importLibrary(name: string): object {
  const library = LIBRARIES.get(name);
  if (library) return withoutGaps(name, library);
  const known = [...LIBRARIES.keys()].join(", ");
  throw new InputError(`cannot import ${quote(name)}: the workshop has only ${known}`);
}

/** A misspelt import would be `undefined`. Only a missing name gets as far as the slow proxy. */
function withoutGaps(name: string, library: object): object {
  const get = (_: object, key: string | symbol): undefined => {
    // A promise asks whatever it holds for `then`.
    if (typeof key === "symbol" || key === "then") return undefined;
    throw new ReferenceError(`${quote(name)} has no export named ${quote(key)}`);
  };
  return Object.setPrototypeOf({ ...library, __esModule: true }, new Proxy({}, { get }));
}
