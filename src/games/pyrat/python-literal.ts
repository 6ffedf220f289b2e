/** Reads data as Python or JSON prints it: scalars, lists, tuples and dicts. Runs nothing. */
import { InputError, type Place, quote } from "../../core/errors.js";

const MAX_DEPTH = 32;
const SPACE = /(?:\s+|#.*)?/y;
const NUMBER = /-?\d+(?:\.\d*)?(?:e[-+]?\d+)?/iy;
const NOTHING = /(?:null|None)\b/y;
const STRING = /"(?:[^"\\\n]|\\.){0,1000}"|'(?:[^'\\\n]|\\.){0,1000}'/y;

/** Tuples become arrays, and the keys of a dict become strings. */
export function parsePythonLiteral(text: string): unknown {
  const reader = new LiteralReader(text);
  const value = reader.value(0);
  reader.expectEnd();
  return value;
}

class LiteralReader {
  readonly #text: string;
  #index = 0;

  constructor(text: string) {
    this.#text = text;
  }

  value(depth: number): unknown {
    if (depth > MAX_DEPTH) throw this.#fault(`brackets nest more than ${MAX_DEPTH} deep`);
    if (this.#take("{")) return this.#dict(depth + 1);
    if (this.#take("[")) return this.#list("]", depth + 1);
    if (this.#take("(")) return this.#list(")", depth + 1);
    return this.#match(NOTHING) ? null : this.#scalar();
  }

  expectEnd(): void {
    this.#skipSpace();
    if (this.#index < this.#text.length) throw this.#unexpected("the end of the file");
  }

  #dict(depth: number): Record<string, unknown> {
    const dict: Record<string, unknown> = Object.create(null);
    while (!this.#take("}")) {
      const key = this.#scalar();
      if (key in dict) throw this.#fault(`the key ${quote(key)} appears twice`);
      if (!this.#take(":")) throw this.#unexpected('":"');
      dict[key] = this.value(depth);
      if (!this.#take(",") && !this.#sees("}")) throw this.#unexpected('"," or "}"');
    }
    return dict;
  }

  /** Commas are optional, since NumPy prints a matrix without them. */
  #list(closer: string, depth: number): unknown[] {
    const items: unknown[] = [];
    while (!this.#take(closer)) {
      items.push(this.value(depth));
      this.#take(",");
    }
    return items;
  }

  #scalar(): number | string {
    this.#skipSpace();
    const number = this.#match(NUMBER);
    if (number) return Number(number);
    const string = this.#match(STRING);
    if (!string) throw this.#unexpected("a number, a string or a bracket");
    return string
      .slice(1, -1)
      .replace(
        /\\(?:u([\da-f]{4})|(.))/gi,
        (_, code?: string, char?: string) =>
          char ?? String.fromCharCode(Number.parseInt(code as string, 16)),
      );
  }

  #sees(sign: string): boolean {
    this.#skipSpace();
    return this.#text[this.#index] === sign;
  }

  #take(sign: string): boolean {
    const found = this.#sees(sign);
    if (found) this.#index++;
    return found;
  }

  #skipSpace(): void {
    let skipped = true;
    while (skipped) skipped = this.#match(SPACE) !== "";
  }

  /** Takes what `pattern` matches here, or "" if it does not. */
  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#index;
    const found = pattern.exec(this.#text)?.[0] ?? "";
    this.#index += found.length;
    return found;
  }

  #unexpected(expected: string): InputError {
    const found =
      this.#index < this.#text.length ? quote(this.#text[this.#index]) : "the end of the file";
    return this.#fault(`expected ${expected}, but found ${found}`);
  }

  #fault(problem: string): InputError {
    const lines = this.#text.slice(0, this.#index).split("\n");
    const place: Place = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    return new InputError(problem, place);
  }
}
