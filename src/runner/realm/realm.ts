/**
 * A JavaScript bot in a realm: a global object, built-in objects and a library that are all its own.
 * Never import this in the command, which runs no user's code.
 */
import { createRequire } from "node:module";
import {
  type Context,
  constants,
  createContext,
  runInContext,
  runInNewContext,
  Script,
} from "node:vm";
import { type BotOptions, checkOptionsAreNamed } from "../../arena/play/user-bot.js";
import type { Allow } from "../../catalogue/allow.js";
import { InputError } from "../../core/errors.js";
import { ownFrames } from "../loading/stack.js";
import { Cloner, consoleTo, type Print } from "./globals.js";
import { run, runLibrary } from "./library.js";
import type { Program } from "./program.js";
import type { BotModule, Runtime } from "./runtime.js";
import type { BotSession, GameStart } from "./session.js";
import { NAMELESS, Snapshot } from "./snapshot.js";

export interface RealmOptions {
  readonly gameId: string;
  /** A user's script, or the id of a built-in bot. */
  readonly bot: Program | string;
  readonly options?: BotOptions;
  readonly allow?: Allow;
  readonly print: Print;
  draw(request: unknown): void;
  /** Called before the bot is handed anything of Node's, which all realms of a process share. */
  onNodeUse(): void;
}

export const NEVER_SETTLES =
  "a top-level await waits for a promise that never settles; resolve it, or remove the await";

const NOTHING = new Script("");
/** These belong to the language, but call back from Node's event loop. */
const NEED_EVENT_LOOP = ["WebAssembly", "FinalizationRegistry"];
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter(
  runInNewContext("(name) => !(name in globalThis)"),
);

export class Realm {
  readonly #options: RealmOptions;
  readonly #program?: Program;
  /** Absent for the process's own realm, which a built-in gets, and a bot that imports from Node. */
  readonly #context?: Context;
  readonly #runtime: Runtime;
  #cloner?: Cloner;
  #usesNode = false;
  /** Kept, since V8 ties to this function what it has learnt and compiled of the bot. */
  #module?: BotModule;

  constructor(options: RealmOptions) {
    this.#options = options;
    this.#program = typeof options.bot === "string" ? undefined : options.bot;
    if (this.#program?.bundle.importsNode === false) this.#context = newContext();
    this.#runtime = runLibrary(this.#require, options.allow, this.#context);
    this.#runtime.drawOn({ draw: options.draw });
    if (this.#context) this.#setGlobals(this.#context);
  }

  /** Runs the bot's module, even if it has run here before. */
  async load(): Promise<void> {
    const { gameId, bot, options } = this.#options;
    if (typeof bot === "string") return this.#runtime.loadBuiltIn(gameId, bot);
    const require = this.#context
      ? this.#runtime.adopt(this.#require)
      : createRequire(bot.bundle.path);
    const isFirst = !this.#module;
    this.#module ??= run(bot.script, this.#context) as BotModule;
    const loading = this.#runtime.load(this.#module, require);
    this.#runPromiseJobs();
    if (!this.#runtime.loaded && (!this.#context || this.#usesNode)) await this.#waitFor(loading);
    const { loaded } = this.#runtime;
    if (!loaded) throw new InputError(NEVER_SETTLES);
    if ("error" in loaded) throw this.explain(loaded.error);
    if (options && isFirst) checkOptionsAreNamed(loaded.botClass.name, options, bot.code);
  }

  start(start: GameStart): BotSession {
    return this.#runtime.start(this.#options.gameId, start, this.#options.options);
  }

  /** Of all that outlives a load: the globals, the built-in objects and the library. */
  snapshot(): Snapshot {
    const entryPoints = ["gridarena", `gridarena/${this.#options.gameId}`];
    const library = entryPoints.map((name) => this.#runtime.exportsOf(name));
    this.#runtime.seedMathRandom();
    return new Snapshot([
      runInContext(`[globalThis, ${NAMELESS}]`, this.#context as Context),
      library,
    ]);
  }

  /** What the bot threw, as an error of the host's whose stack has only the author's own lines. */
  explain(thrown: unknown): Error & { readonly unloadable: boolean } {
    const { problem, detail } = this.#runtime.describeError(thrown);
    const unloadable = thrown instanceof this.#runtime.UnknownOption;
    const stack = detail && (this.#program ? ownFrames(this.#program.inOwnFiles(detail)) : detail);
    return Object.assign(new Error(problem), { stack, unloadable });
  }

  close(): void {
    this.#cloner?.close();
  }

  #setGlobals(context: Context): void {
    const print: Print = (text) => this.#options.print(this.#program?.inOwnFiles(text) ?? text);
    this.#cloner = new Cloner(context);
    const offered = {
      console: consoleTo(print),
      performance: { now: () => performance.now(), timeOrigin: performance.timeOrigin },
      process: { env: process.env, argv: process.argv },
      structuredClone: this.#cloner.clone,
    };
    this.#runtime.setGlobals(offered, [...NODE_GLOBALS, ...NEED_EVENT_LOOP], (name) => {
      this.#useNode();
      return Reflect.get(globalThis, name);
    });
  }

  /** Running any script in a context also runs the promise jobs that wait there. */
  readonly #runPromiseJobs = (): void => run(NOTHING, this.#context);

  /** A top-level await may wait for a timer or a file. If nothing is left to wait for, Node exits. */
  async #waitFor(loading: Promise<void>): Promise<void> {
    const timer = setInterval(this.#runPromiseJobs, 1).unref();
    process.on("beforeExit", this.#runPromiseJobs);
    await new Promise<void>((resolve) => void loading.then(resolve));
    process.off("beforeExit", this.#runPromiseJobs);
    clearInterval(timer);
  }

  readonly #require = (name: string): unknown => {
    this.#useNode();
    return createRequire(this.#program?.bundle.path ?? import.meta.url)(name);
  };

  #useNode(): void {
    if (!this.#usesNode) this.#options.onNodeUse();
    this.#usesNode = true;
  }
}

function newContext(): Context {
  // Before Node 20.18, a global can only be reached through a stand-in, which is slower.
  const global = constants?.DONT_CONTEXTIFY ?? Object.create(null);
  // With a queue of its own, a realm's leftover promise jobs never run in another bot's turn.
  return createContext(global, { microtaskMode: "afterEvaluate" });
}
