/** Reads data as Python or JSON prints it: scalars, lists, tuples and dicts. Runs nothing. */
import { InputError, type Place, quote } from "../../../core/errors.js";

const MAX_DEPTH = 32;
const SPACE = /\s+|#.*/y;
const NUMBER = /-?\d+(?:\.\d*)?(?:e[-+]?\d+)?/iy;
const NOTHING = /(?:null|None)\b/y;
const ENUM_MEMBER = /[A-Za-z]\w{0,99}\.[A-Za-z]\w{0,99}/y;
const STRING = /"(?:[^"\\\n]|\\.){0,1000}"|'(?:[^'\\\n]|\\.){0,1000}'/y;

const BLANK = " ".charCodeAt(0);
const HASH = "#".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const TILDE = "~".charCodeAt(0);

const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
/** Printable ASCII that starts neither a space nor a comment. */
const isSign = (code: number): boolean => code > BLANK && code <= TILDE && code !== HASH;

/** Tuples become arrays, and the keys of a dict become strings. */
export function parsePythonLiteral(text: string): unknown {
  const reader = new LiteralReader(text);
  const value = reader.value(0);
  reader.expectEnd();
  return value;
}

/** The literal that starts at `index` of a script. `Action.NORTH` and the like become strings. */
export function parsePythonLiteralAt(text: string, index: number): unknown {
  return new LiteralReader(text, index).value(0);
}

class LiteralReader {
  readonly #text: string;
  #index: number;

  constructor(text: string, index = 0) {
    this.#text = text;
    this.#index = index;
  }

  value(depth: number): unknown {
    if (depth > MAX_DEPTH) throw this.#fault(`brackets nest more than ${MAX_DEPTH} deep`);
    if (this.#take("{")) return this.#dict(depth + 1);
    if (this.#take("[")) return this.#list("]", depth + 1);
    if (this.#take("(")) return this.#list(")", depth + 1);
    return (
      this.#wholeNumber() ??
      (this.#match(NOTHING) ? null : this.#match(ENUM_MEMBER) || this.#scalar())
    );
  }

  expectEnd(): void {
    this.#skipSpace();
    if (this.#index < this.#text.length) throw this.#unexpected("the end of the file");
  }

  #dict(depth: number): Record<string, unknown> {
    const dict: Record<string, unknown> = Object.create(null);
    while (!this.#take("}")) {
      const key = this.#cellKey() ?? this.#scalar();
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

  /** A large maze has millions of keys. As numbers, they spare making as many strings. */
  #cellKey(): number | undefined {
    const start = this.#index;
    if (this.#text[start] !== '"') return this.#wholeNumber();
    this.#index++;
    const cell = this.#wholeNumber();
    if (cell !== undefined && this.#text[this.#index++] === '"') return cell;
    this.#index = start;
    return undefined;
  }

  /** The quick way for what nearly all of a maze is: a few digits, with no leading zero. */
  #wholeNumber(): number | undefined {
    let end = this.#index;
    let number = 0;
    for (; isDigit(this.#text.charCodeAt(end)); end++) {
      number = number * 10 + (this.#text.charCodeAt(end) - ZERO);
    }
    const digits = end - this.#index;
    if (digits === 0 || digits > 9 || (digits > 1 && this.#text[this.#index] === "0"))
      return undefined;
    const next = this.#text[end];
    if (next === "." || next === "e" || next === "E") return undefined;
    this.#index = end;
    return number;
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
    for (;;) {
      const code = this.#text.charCodeAt(this.#index);
      if (code === BLANK) this.#index++;
      else if (isSign(code) || this.#match(SPACE) === "") return;
    }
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
