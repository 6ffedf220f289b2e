/** Stand-ins for the maze file, the keyboard and the clock. */
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { PassThrough } from "node:stream";
import timers from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { MAZE_FILE } from "../protocol.js";

type Call = (...args: unknown[]) => unknown;

/** A download may be saved as "minomaze (1).txt", and the program then made to fit. */
const MAZE_NAME = /maze[^\\/]*\.txt$/i;

function wrap(
  owner: object,
  name: string,
  wrapper: (real: Call, ...args: unknown[]) => unknown,
): void {
  const real: Call = Reflect.get(owner, name).bind(owner);
  Reflect.set(owner, name, (...args: unknown[]) => wrapper(real, ...args));
  syncBuiltinESMExports();
}

/** Gives its text to whoever opens a maze's file, in any folder. */
export class MazeFile {
  /** As the student spelled it. */
  path?: string;
  readonly #standIn = join(fs.mkdtempSync(join(tmpdir(), "lab-")), "stand-in.txt");

  /** A path built from a module's own place, in `labFolder`, is as good as the bare name. */
  constructor(labFolder: string) {
    const redirect = (real: Call, file: unknown, ...rest: unknown[]): unknown => {
      const path = file instanceof URL ? fileURLToPath(file) : String(file);
      if (!MAZE_NAME.test(path)) return real(file, ...rest);
      const isHere = [labFolder, process.cwd()].includes(dirname(resolve(path)));
      this.path = isHere && basename(path) === MAZE_FILE ? MAZE_FILE : path;
      return real(this.#standIn, ...rest);
    };
    for (const name of ["readFileSync", "readFile", "openSync", "open", "existsSync"])
      wrap(fs, name, redirect);
    for (const name of ["readFile", "open"]) wrap(fs.promises, name, redirect);
  }

  fill(text: string): void {
    fs.writeFileSync(this.#standIn, text);
  }
}

/** Thrown in place of ending the process. */
class Exit extends Error {}

/** Standard input for one run of a program, and the means to tell what that program is doing. */
export class Keyboard {
  #stream = new PassThrough();
  #unread = Buffer.alloc(0);
  #exited = false;
  #crash?: { readonly error: unknown };
  #nextLine?: () => string;

  constructor() {
    Object.defineProperty(process, "stdin", { get: () => this.#stream });
    wrap(fs, "readSync", (real, file, buffer, ...rest) =>
      file === 0 ? this.#readNow(buffer as Uint8Array, rest) : real(file, buffer, ...rest),
    );
    process.exit = () => {
      this.#exited = true;
      throw new Exit();
    };
    process.on("uncaughtException", (error) => this.#fail(error));
  }

  /** `nextLine` serves a program that blocks as it reads. With none, the input is at its end. */
  reset(nextLine?: () => string): void {
    this.#stream = Object.assign(new PassThrough(), { fd: 0 });
    // For a program that imports `stdin` by name.
    syncBuiltinESMExports();
    this.#unread = Buffer.alloc(0);
    this.#exited = false;
    this.#crash = undefined;
    this.#nextLine = nextLine;
  }

  type(line: string): void {
    this.#stream.write(`${line}\n`);
  }

  /** Lets `work` and all that it starts run, and says whether the program then waits for a line. */
  async settle(work?: Promise<unknown>): Promise<boolean> {
    work?.catch((error) => this.#fail(error));
    // This process has nothing else to wait for, so Node tells us when the program is idle.
    setImmediate(() => {});
    await once(process, "beforeExit");
    if (this.#crash) throw this.#crash.error;
    const stream = this.#stream;
    const isHeard =
      stream.listenerCount("readable") > 0 ||
      (stream.listenerCount("data") > 0 && !stream.isPaused());
    return isHeard && !stream.destroyed && !this.#exited;
  }

  #fail(error: unknown): void {
    if (!this.#exited) this.#crash ??= { error };
  }

  #readNow(buffer: Uint8Array, [offset, length]: unknown[]): number {
    if (this.#unread.length === 0 && this.#nextLine)
      this.#unread = Buffer.from(`${this.#nextLine()}\n`);
    const start = typeof offset === "number" ? offset : 0;
    const count = this.#unread.copy(
      buffer,
      start,
      0,
      Math.min(Number(length ?? Infinity), this.#unread.length),
    );
    this.#unread = this.#unread.subarray(count);
    return count;
  }
}

/** Pauses are for a person. */
export function skipPauses(): void {
  wrap(globalThis, "setTimeout", (real, callback, _, ...rest) => real(callback, 0, ...rest));
  wrap(timers, "setTimeout", (real, _, ...rest) => real(0, ...rest));
}
