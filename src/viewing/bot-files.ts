/** Tells when a bot's file, or one that it imports, is saved. */
import { realpathSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { FSWatcher } from "chokidar";
import { findImports, folderAround } from "../bots/imports.js";
import { splitOptions } from "../bots/options.js";
import type { FoundBot } from "../bots/package.js";
import { isFile, kindOfFile } from "../bots/paths.js";

/** An editor may save in several steps, and chokidar reports a file at most once in 50 ms. */
const SETTLE_MS = 60;

export class BotFiles {
  /** After an error, any source file beside them counts: it may be the import that was missing. */
  anySourceCounts = false;
  readonly #mains: readonly string[];
  readonly #onSave: (path: string) => void;
  readonly #watcher = new FSWatcher({
    depth: 0,
    ignoreInitial: true,
    ignorePermissionErrors: true,
  });
  readonly #files = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(bots: readonly FoundBot[], onSave: (path: string) => void) {
    this.#mains = bots.flatMap(mainFilesOf).map((path) => realpathSync(path));
    this.#onSave = onSave;
    this.#watcher.on("all", (_, path) => this.#notice(path));
    for (const path of this.#mains) this.#add(path);
  }

  get isEmpty(): boolean {
    return this.#mains.length === 0;
  }

  /** Looks for new imports. Old ones stay, as a file with a slip in it may not show them all. */
  async refresh(): Promise<void> {
    for (const main of this.#mains) {
      const reach = kindOfFile(main) === "script" ? parse(main).root : folderAround(main);
      const files = await findImports(main, reach);
      for (const path of files) if (!path.includes("node_modules")) this.#add(path);
    }
  }

  close(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#watcher.close();
  }

  #add(path: string): void {
    if (!this.#files.has(path) && !this.#watcher.closed) this.#watcher.add(dirname(path));
    this.#files.add(path);
  }

  #notice(path: string): void {
    if (!this.#files.has(path) && !(this.anySourceCounts && kindOfFile(path))) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#onSave(path), SETTLE_MS);
  }
}

function mainFilesOf({ spec, source: { main, args, inPlace } }: FoundBot): string[] {
  const folder = inPlace ? "." : splitOptions(spec)[0];
  return [main, ...args].map((path) => resolve(folder, path)).filter(isFile);
}
