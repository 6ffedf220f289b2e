import type { NamedBot } from "../../../arena/lineup.js";
import { InputError, quote } from "../../../core/errors.js";
import { Player, type PlayerClass } from "../../../core/player.js";
import { createRandom, type Random } from "../../../core/random.js";
import type { Job } from "../messages.js";
import { LIBRARIES } from "./libraries.js";

/** What `Math.random` draws from. */
let mathRandom = createRandom("loading");

export function loadBot({ name, code, game }: Job): NamedBot {
  Math.random = () => mathRandom.float();
  const exported: Record<string, unknown> = {};
  // The wrapper adds no line, so a stack trace gives the lines of the source.
  // biome-ignore lint/security/noGlobalEval: running the user's code is this sandbox's purpose
  const define = globalThis.eval(`(require, exports) => {${code}\n}\n//# sourceURL=${name}.ts`);
  define(importLibrary, exported);

  const classes = Object.values(exported).filter(isBotClass);
  const botClass = isBotClass(exported.default)
    ? exported.default
    : classes.length === 1 && classes[0];
  if (!botClass) {
    throw new InputError(
      `no bot here; write "export default class ${name} extends Player", with Player from "gridarena/${game}"`,
    );
  }
  return { name, create: () => createSeeded(botClass) };
}

function importLibrary(name: string): object {
  const library = LIBRARIES.get(name);
  if (library) return library;
  const known = [...LIBRARIES.keys()].join(", ");
  throw new InputError(`cannot import ${quote(name)}: the workshop has only ${known}`);
}

function isBotClass(value: unknown): value is PlayerClass {
  return typeof value === "function" && typeof value.prototype?.turn === "function";
}

/** A Player that is made now is given the stream of the seat that is being filled. */
class Seat extends Player {
  turn(): void {}
}

/** Seeds `Math.random` for the game as the command line does, so that both give one result. */
function createSeeded(botClass: PlayerClass): Player {
  const stream: Random = new Seat().random.clone();
  mathRandom = createRandom(stream.float(), "Math.random");
  return new botClass();
}
