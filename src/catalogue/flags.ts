/** Command-line flags as a game declares and reads them, with no Node module in sight. */

import { InputError, quote } from "../core/errors.js";
import { checkChoice, checkInteger, type Range, type Size } from "../core/values/checks.js";
import { decodeText } from "./decode.js";

/** Help by usage: `{ "--size <WxH>": "the board's width and height" }`. */
export type FlagHelp = Readonly<Record<string, string>>;

export interface InputFile {
  /** The path, or the name that a browser gives. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads a file with `read`. */
export type FileReader = <T>(path: string, read: (file: InputFile) => T) => T;

/** A flag that was given more than once has a list. */
type FlagValues = ReadonlyMap<string, string | true | readonly string[]>;

/** The flags that were given, by name without the dashes. Readers return undefined for the rest. */
export class Flags {
  readonly #values: FlagValues;
  readonly #readFile: FileReader;

  constructor(values: FlagValues, readFile: FileReader) {
    this.#values = values;
    this.#readFile = readFile;
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** The last, if the flag was repeated. */
  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  all(name: string): readonly string[] {
    const value = this.#values.get(name);
    return value === undefined || value === true ? [] : [value].flat();
  }

  /** These flags once for each value of those among `names` that were repeated, which go in step. */
  inTurn(names: readonly string[]): Flags[] {
    const repeated = names.filter((name) => this.all(name).length > 1);
    if (repeated.length === 0) return [this];
    const count = this.all(repeated[0]).length;
    const odd = repeated.find((name) => this.all(name).length !== count);
    if (odd) {
      throw new InputError(
        `--${repeated[0]} is given ${count} times and --${odd} ${this.all(odd).length}; give each once, or once for each board`,
      );
    }
    return Array.from({ length: count }, (_, turn) => {
      const chosen = repeated.map((name) => [name, this.all(name)[turn]] as const);
      return new Flags(new Map([...this.#values, ...chosen]), this.#readFile);
    });
  }

  number(name: string): number | undefined {
    return this.#numbers(name, /^(-?(?:\d+\.?\d*|\.\d+))$/, "a number")?.[0];
  }

  /** A whole number from 1 to `most`. */
  count(name: string, most: number): number | undefined {
    const count = this.number(name);
    return count === undefined ? undefined : checkInteger(`--${name}`, count, 1, most);
  }

  size(name: string): Size | undefined {
    const numbers = this.#numbers(
      name,
      /^(\d+) *[x×] *(\d+)$/i,
      "a width and height, such as 15x13",
    );
    return numbers && { width: numbers[0], height: numbers[1] };
  }

  /** "4-8", or a single number as a range of one. */
  range(name: string): Range | undefined {
    const numbers = this.#numbers(
      name,
      /^(\d+)(?: *[-,] *(\d+))?$/,
      "a whole number or a range, such as 4-8",
    );
    return numbers && { min: numbers[0], max: numbers[1] ?? numbers[0] };
  }

  list(name: string): string[] | undefined {
    return this.text(name)
      ?.split(",")
      .map((item) => item.trim());
  }

  integers(name: string): number[] | undefined {
    return this.list(name)?.map((item) =>
      /^\d+$/.test(item) ? Number(item) : this.#refuse(name, "whole numbers with commas between"),
    );
  }

  /** Letter case does not matter, and a hyphen serves for an underscore. */
  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    return text === undefined
      ? undefined
      : checkChoice(`--${name}`, spelledAsChoice(text), choices);
  }

  /** Reads the text file that the flag names. */
  file<T>(name: string, read: (text: string) => T): T | undefined {
    return this.rawFile(name, ({ bytes }) => read(decodeText(bytes)));
  }

  /** Reads the file that the flag names, which need not be text. */
  rawFile<T>(name: string, read: (file: InputFile) => T): T | undefined {
    const path = this.text(name);
    return path === undefined ? undefined : this.#readFile(path, read);
  }

  #numbers(name: string, form: RegExp, expected: string): number[] | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const match = form.exec(text.trim()) ?? this.#refuse(name, expected);
    return match.slice(1).filter(Boolean).map(Number);
  }

  #refuse(name: string, expected: string): never {
    throw new InputError(`--${name} takes ${expected}, not ${quote(this.text(name))}`);
  }
}

export function spelledAsChoice(text: string): string {
  return text.toLowerCase().replace(/(?<=[a-z])-/g, "_");
}

/** "size" for "--size <WxH>". */
export function flagNames(help: FlagHelp): string[] {
  return Object.keys(help).map((usage) => usage.split(" ")[0].slice(2));
}

export const NO_FLAGS = new Flags(new Map(), () => {
  throw new Error("No flag names a file");
});
