/** Checks on single values. Each names the value's source, and throws an InputError. */
import { InputError, quote } from "../errors.js";
import type { CommonOptions } from "../game.js";
import { DEFAULT_MAX_TURNS, MAX_CELLS, MAX_NAME_LENGTH, MAX_SIDE, MAX_TURNS } from "./limits.js";
import { printable } from "./text.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export function checkInteger(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, not ${quote(value)}`);
}

export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw new InputError(`${name} must be one of ${choices.join(", ")}, not ${quote(value)}`);
}

export function checkSize({ width, height }: Size, minSide = 1, maxCells = MAX_CELLS): void {
  checkInteger("the size's width", width, minSide, MAX_SIDE);
  checkInteger("the size's height", height, minSide, MAX_SIDE);
  if (width * height > maxCells) {
    throw new InputError(`size ${width}x${height} is past the limit of ${maxCells} cells`);
  }
}

export function checkMaxTurns(maxTurns: number = DEFAULT_MAX_TURNS): number {
  return checkInteger("`maxTurns`", maxTurns, 1, MAX_TURNS);
}

/** Names are printed in tables and frames, so they are short and hold no control character. */
export function checkName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH && printable(name) === name) return name;
  throw new InputError(
    `a name has at most ${MAX_NAME_LENGTH} characters, all printable, unlike ${quote(name)}`,
  );
}

export function checkDistinct<T>(name: string, values: readonly T[]): void {
  const seen = new Set<T>();
  for (const value of values) {
    if (seen.has(value)) throw new InputError(`${name} has ${quote(value)} twice`);
    seen.add(value);
  }
}

/** A misspelt option would otherwise be ignored without a word. */
export function checkOptionNames<Options extends CommonOptions>(
  options: Options,
  names: readonly (keyof Options & string)[],
): void {
  const known = ["maxTurns", "players", ...names];
  for (const name of Object.keys(options)) checkChoice("an option's name", name, known);
}

/** Refuses those of `options` that `winner` would silently override. */
export function checkExcludes<Options>(
  winner: string,
  options: Options,
  overridden: readonly (keyof Options & string)[],
): void {
  const clash = overridden.find((name) => options[name] !== undefined);
  if (clash) throw new InputError(`\`${clash}\` cannot go with ${winner}; drop one of them`);
}
