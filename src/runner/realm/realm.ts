/**
 * A script bot in a realm: a global object, built-in objects and a library that are all its own.
 * Never import this in the command, which runs no user's code.
 */
import { createRequire } from "node:module";
import { type Context, constants, createContext, Script } from "node:vm";
import type { BotOptions } from "../../arena/play/guest.js";
import { InputError } from "../../core/errors.js";
import { ownFrames } from "../loading/stack.js";
import { Cloner, consoleTo, type Print } from "./furnishing.js";
import type { Inside, Require } from "./inside.js";
import { run, runLibrary } from "./library.js";
import type { Program } from "./program.js";
import type { LoadedBot, Place, Start, Tenant } from "./tenant.js";

/** Where a bot's printing and drawing go. */
export interface Outlet {
  readonly print: Print;
  draw(request: unknown): void;
}

/** Where a bot's class lives. */
export interface Home {
  /** Begins a game: one that the protocol tells of, or else one that has a `place` in this process. */
  start(start: Start, place?: Place): Tenant;
  /** What the bot threw, as an error of the host's whose stack has only the author's own lines. */
  explain(thrown: unknown): Error;
  close(): void;
}

/** Running any script in a context also runs the promise jobs that wait there. */
const NOTHING = new Script("");

export class Realm implements Home {
  readonly #gameId: string;
  readonly #program: Program;
  /** Absent for the process's own realm. */
  readonly #context?: Context;
  readonly #inside: Inside;
  readonly #require?: Require;
  readonly #cloner?: Cloner;
  #bot?: LoadedBot;

  /** A bot that uses Node is alone in its process, and gets the process's own realm. */
  constructor(gameId: string, program: Program, outlet: Outlet) {
    const { path, usesNode } = program.bundle;
    this.#gameId = gameId;
    this.#program = program;
    this.#context = usesNode ? undefined : newContext();
    this.#inside = runLibrary(this.#context);
    this.#inside.drawOn(outlet.draw);
    if (!this.#context) {
      this.#require = createRequire(path);
      return;
    }
    const print: Print = (text) => outlet.print(program.inOwnFiles(text));
    this.#cloner = new Cloner(this.#context);
    this.#inside.setGlobals({
      console: consoleTo(print),
      performance: { now: () => performance.now(), timeOrigin: performance.timeOrigin },
      process: { env: process.env },
      structuredClone: this.#cloner.clone,
    });
  }

  /** Runs the bot's module. */
  async load(options?: BotOptions): Promise<Home> {
    const { script, code } = this.#program;
    const loading = this.#inside.load(run(script, this.#context), { code, options }, this.#require);
    if (this.#require) await settledOrStuck(loading);
    else run(NOTHING, this.#context);
    const { loaded } = this.#inside;
    if (!loaded) {
      throw new InputError(
        "a top-level await waits for a promise that never settles; resolve it, or remove the await",
      );
    }
    if ("error" in loaded) throw this.explain(loaded.error);
    this.#bot = loaded;
    return this;
  }

  start(start: Start, place?: Place): Tenant {
    return this.#inside.start(this.#gameId, this.#bot as LoadedBot, start, place);
  }

  explain(thrown: unknown): Error {
    const { problem, detail } = this.#inside.describeError(thrown);
    const stack = detail && ownFrames(this.#program.inOwnFiles(detail));
    return Object.assign(new Error(problem), { stack });
  }

  close(): void {
    this.#cloner?.close();
  }
}

function newContext(): Context {
  // Before Node 20.18, a global can only be reached through a stand-in, which is slower.
  const global = constants?.DONT_CONTEXTIFY ?? Object.create(null);
  // With a queue of its own, a realm's leftover promise jobs never run in a later game.
  return createContext(global, { microtaskMode: "afterEvaluate" });
}

/** A promise is stuck once the process has nothing else to wait for. */
function settledOrStuck(promise: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      process.off("beforeExit", end);
      resolve();
    };
    process.on("beforeExit", end);
    void promise.then(end);
  });
}
