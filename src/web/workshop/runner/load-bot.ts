/** Hosts a TypeScript draft. */
import { localBot } from "../../../arena/play/deal.js";
import { botClassesIn, seedMathRandom, UserBot } from "../../../arena/play/user-bot.js";
import { ALLOWANCES, restrictLibrary } from "../../../catalogue/allow.js";
import { InputError, quote } from "../../../core/errors.js";
import type { PlayerClass } from "../../../core/player.js";
import type { Program } from "../messages.js";
import type { HostedDraft, LoopListener } from "./hosted.js";
import { LIBRARIES } from "./libraries.js";
import { LoopWatch } from "./loop-watch.js";
import { placesIn } from "./output.js";

declare function importScripts(address: string): void;

type Exports = Record<string, unknown>;
type Definition = (require: (name: string) => unknown, exports: Exports, loops: LoopWatch) => void;

/** What the script of `scriptFor` leaves behind. */
declare const defineModule: Definition;

export function hostScript(program: Program, game: string, onLoop: LoopListener): HostedDraft {
  const { name, files } = program;
  const scripts = new Map<string, string>();
  const modules = new Map<string, { define: Definition; loops: LoopWatch }>();

  function run(file: string, require: (name: string) => unknown, exports: Exports): void {
    let module = modules.get(file);
    if (!module) {
      const script = scriptFor(files[file]);
      scripts.set(script, file);
      importScripts(script);
      module = { define: defineModule, loops: new LoopWatch((line) => onLoop({ file, line })) };
      modules.set(file, module);
    }
    module.define(require, exports, module.loops);
  }

  return {
    name,
    placesIn: (stack) => placesIn(scripts, stack),
    sit(match, seat, deal) {
      seedMathRandom();
      const botClass = botClassOf(loadFiles(program, run), name, game);
      return localBot({ name, create: () => new UserBot(botClass) }).sit(match, seat, deal);
    },
  };
}

/**
 * The address of a script that holds a module. Its wrapper adds no line, so a stack trace gives the
 * lines of the source. With `eval`, WebKit's would give none.
 */
function scriptFor(code: string): string {
  const script = `self.defineModule = (require, exports, $loops) => {${code}\n}`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** Runs the main file, and each that it imports, once. Gives the main file's exports. */
function loadFiles(
  program: Program,
  run: (file: string, require: (name: string) => unknown, exports: Exports) => void,
): Exports {
  const loaded = new Map<string, Exports>();
  function load(file: string): Exports {
    if (file.endsWith(".json")) return JSON.parse(program.files[file]);
    const exports = loaded.get(file) ?? {};
    if (loaded.has(file)) return exports;
    loaded.set(file, exports);
    const require = (name: string): object =>
      name.startsWith(".") ? load(findFile(program, file, name)) : importLibrary(program, name);
    run(file, require, exports);
    return exports;
  }
  return load(program.main);
}

/** TypeScript spells an import of helper.ts as "./helper.js" or "./helper". */
function findFile({ files }: Program, importer: string, name: string): string {
  const path = decodeURIComponent(new URL(name, `file:///${importer}`).pathname.slice(1));
  const spellings = [path, path.replace(/js$/, "ts"), `${path}.ts`, `${path}.js`];
  const found = spellings.find((each) => Object.hasOwn(files, each));
  if (found) return found;
  throw new ReferenceError(`cannot import ${quote(name)}: this draft has no such file`);
}

function botClassOf(exported: Exports, name: string, game: string): PlayerClass {
  const classes = botClassesIn(exported);
  if (classes.length === 1) return classes[0];
  throw new InputError(
    `no bot here; write "export default class ${name} extends Player", with Player from "gridarena/${game}"`,
  );
}

function importLibrary({ allow = ALLOWANCES }: Program, name: string): object {
  const library = LIBRARIES.get(name);
  if (library) return withoutGaps(name, withOwnLists(restrictLibrary(library, allow)));
  const known = [...LIBRARIES.keys()].join(", ");
  throw new InputError(`cannot import ${quote(name)}: the workshop has only ${known}`);
}

/** A bot that shuffles DIRECTIONS must not shuffle them for the next game. */
function withOwnLists(library: Exports): Exports {
  for (const [name, value] of Object.entries(library)) {
    if (Array.isArray(value)) library[name] = [...value];
  }
  return library;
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
