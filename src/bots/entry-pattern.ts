/** `--entry`: the name of the file to play in each student's workspace. */
import { basename } from "node:path";
import picomatch from "picomatch";
import { InputError, quote } from "../core/errors.js";
import { isProgram, mayBeBot } from "./paths.js";

const GLOB = { nocase: true, nonegate: true };
/** A comma that is not between braces. */
const BETWEEN_CHOICES = /,(?![^{]*\})/;

export class EntryPattern {
  readonly text: string;
  /** In order of preference. */
  readonly #globs: readonly string[];

  constructor(text: string) {
    this.text = text;
    this.#globs = text
      .normalize()
      .replaceAll("\\", "/")
      .split(BETWEEN_CHOICES)
      .map((glob) => glob.trim().replace(/^\.\//, ""));
    if (this.#globs.some((glob) => glob === "" || /^\/|(^|\/)\.\.\//.test(glob))) {
      throw new InputError(
        `--entry takes a file in each student's folder, such as 'Greedy*.py', not ${quote(text)}`,
      );
    }
  }

  /** The files of the first glob that matches any. */
  matches(files: readonly string[]): string[] {
    return this.#globs.map((glob) => matching(glob, files)).find(({ length }) => length > 0) ?? [];
  }

  /** Whether a file matches with nothing in place of `*`, as `Greedy.py` does `Greedy*.py`. */
  isPlainMatch(file: string): boolean {
    const plain = this.#globs.map((glob) => glob.replace(/(?<!\*)\*(?!\*)/g, "") || glob);
    return plain.some((glob) => matching(glob, [file]).length > 0);
  }
}

/** At any depth, in any letter case, and with or without the ending. */
function matching(glob: string, files: readonly string[]): string[] {
  const isMatch = picomatch([`**/${glob}`, `**/${glob}.{py,ts,js,mjs,mts}`], GLOB);
  // A folder above the student's may be hidden, and `**` would stop at it.
  const visible = (file: string): string[] =>
    file.split(/[\\/]/).filter((name) => /^[^.]/.test(name));
  return files
    .filter((file) => isMatch(visible(file.normalize()).join("/")))
    .filter((file) => mayBeBot(file) || basename(file) === "run" || isProgram(file));
}
