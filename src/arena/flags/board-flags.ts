/** The flags that decide which boards are dealt. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { type Flags, flagNames } from "../../catalogue/flags.js";
import { InputError, within } from "../../core/errors.js";
import type { CommonOptions } from "../../core/game.js";
import type { Seed } from "../../core/randomness/random.js";
import { checkName } from "../../core/values/checks.js";
import { chooseSeed, parseSeed } from "../play/seed.js";

export function readSeed(flags: Flags): Seed {
  const text = flags.text("seed");
  if (text === "") throw new InputError("--seed is empty; give a number or a word");
  return text === undefined ? chooseSeed() : parseSeed(within("--seed", () => checkName(text)));
}

/** For a command that deals one board. */
export function readOptions(entry: CatalogueEntry, flags: Flags): CommonOptions {
  const repeated = flagNames(entry.boardFlags).find((name) => new Set(flags.all(name)).size > 1);
  if (repeated) {
    throw new InputError(
      `--${repeated} is given more than once, but there is only one board here; sim and tournament take several`,
    );
  }
  return { ...entry.readOptions(flags), maxTurns: flags.number("max-turns") };
}

/** A repeated board flag gives a set of boards, which are taken in turn. */
export function flagsOfBoards(entry: CatalogueEntry, flags: Flags): Flags[] {
  return flags.inTurn(flagNames(entry.boardFlags));
}

export function readBoards(entry: CatalogueEntry, flags: Flags): CommonOptions[] {
  return flagsOfBoards(entry, flags).map((board) => readOptions(entry, board));
}
