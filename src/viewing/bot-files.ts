/** Tells when a bot's file, or one that it imports, is saved. */
import { existsSync, type FSWatcher, realpathSync, watch } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { type BotSource, isFile, kindOfFile } from "../bots/bot-source.js";
import { findImports, folderAround } from "../bots/imports.js";

/** An editor may save in several steps. */
const SETTLE_MS = 40;

export class BotFiles {
  /** After an error, any source file beside them counts: it may be the import that was missing. */
  anySourceCounts = false;
  readonly #mains: readonly string[];
  readonly #onSave: (path: string) => void;
  /** Folders are watched, since many editors save by putting a new file in the old one's place. */
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #files = new Set<string>();
  #timer?: NodeJS.Timeout;
  #closed = false;

  constructor(sources: readonly BotSource[], onSave: (path: string) => void) {
    this.#mains = sources.flatMap(mainFilesOf).map((path) => realpathSync(path));
    this.#onSave = onSave;
    for (const path of this.#mains) this.#add(path);
  }

  get isEmpty(): boolean {
    return this.#mains.length === 0;
  }

  /** Looks for new imports. Old ones stay, as a file with a slip in it may not show them all. */
  async refresh(): Promise<void> {
    for (const main of this.#mains) {
      const reach = kindOfFile(main) === "script" ? parse(main).root : folderAround(main);
      const { files } = await findImports(main, reach);
      for (const path of files) if (!path.includes("node_modules")) this.#add(path);
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  #add(path: string): void {
    const folder = dirname(path);
    this.#files.add(path);
    if (this.#closed || this.#watchers.has(folder) || !existsSync(folder)) return;
    const watcher = watch(folder, (_, name) => this.#notice(join(folder, name ?? "")));
    // Windows reports it so when the folder is removed.
    watcher.on("error", () => this.#watchers.delete(folder));
    this.#watchers.set(folder, watcher);
  }

  #notice(path: string): void {
    if (!this.#files.has(path) && !(this.anySourceCounts && kindOfFile(path))) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#onSave(path), SETTLE_MS);
  }
}

function mainFilesOf(source: BotSource): string[] {
  if (source.kind === "built-in") return [];
  return (source.kind === "command" ? source.argv : [source.path])
    .map((path) => resolve(path))
    .filter(isFile);
}
