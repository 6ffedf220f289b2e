import {
  closeSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { InputError, within } from "../../core/errors.js";
import { removeWhenGone } from "../hosting/process/cleanup.js";
import { draftPath, explained } from "./files.js";

/** A long file that is written in pieces, and takes its place only when it is whole. */
export class DraftFile {
  readonly #path: string;
  readonly #draft: string;
  readonly #file: number;

  /** It replaces only an earlier file of its own kind: one that is empty, or starts with `opening`. */
  constructor(path: string, opening: string) {
    const existing = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
    if (existing && !(existing.isFile() && attempt(path, () => startsWith(path, opening)))) {
      throw new InputError(
        `${path}: exists and is not from sim, so it is left alone; choose another name`,
      );
    }
    this.#path = existing ? realpathSync(path) : path;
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

function startsWith(path: string, opening: string): boolean {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(opening.length);
    return readSync(file, start) === 0 || start.toString() === opening;
  } finally {
    closeSync(file);
  }
}
