import { closeSync, existsSync, openSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { within } from "../core/errors.js";
import { checkOutputPath, draftPath, explained, type OutputKind } from "../files/files.js";
import { removeWhenGone } from "../runner/process/cleanup.js";

/** A long file that is written in pieces, and takes its place only when it is whole. */
export class DraftFile {
  readonly #path: string;
  readonly #draft: string;
  readonly #file: number;

  constructor(path: string, kind: OutputKind) {
    checkOutputPath(path, kind);
    this.#path = existsSync(path) ? realpathSync(path) : path;
    this.#draft = draftPath(this.#path);
    this.#file = attempt(path, () => openSync(this.#draft, "w"));
    removeWhenGone(this.#draft);
  }

  write(text: string): void {
    if (text !== "") attempt(this.#path, () => writeFileSync(this.#file, text));
  }

  /** Returns the path. */
  save(): string {
    closeSync(this.#file);
    attempt(this.#path, () => renameSync(this.#draft, this.#path));
    return this.#path;
  }
}

function attempt<T>(path: string, act: () => T): T {
  return within(path, () => explained(act));
}
