import { botClassesIn, Guest, seedMathRandom } from "../../../arena/play/guest.js";
import type { NamedBot } from "../../../arena/play/lineup.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Job } from "../messages.js";
import { LIBRARIES } from "./libraries.js";

export function loadBot({ name, code, game }: Job): NamedBot {
  seedMathRandom();
  const exported: Record<string, unknown> = {};
  // The wrapper adds no line, so a stack trace gives the lines of the source.
  // biome-ignore lint/security/noGlobalEval: running the user's code is this sandbox's purpose
  const define = globalThis.eval(`(require, exports) => {${code}\n}\n//# sourceURL=${name}.ts`);
  define(importLibrary, exported);

  const classes = botClassesIn(exported);
  if (classes.length !== 1) {
    throw new InputError(
      `no bot here; write "export default class ${name} extends Player", with Player from "gridarena/${game}"`,
    );
  }
  return { name, create: () => new Guest(classes[0]) };
}

function importLibrary(name: string): object {
  const library = LIBRARIES.get(name);
  if (library) return library;
  const known = [...LIBRARIES.keys()].join(", ");
  throw new InputError(`cannot import ${quote(name)}: the workshop has only ${known}`);
}
