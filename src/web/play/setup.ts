/** What is picked before a game. Each pick stands for flags of the command line. */
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { Flags, type InputFile } from "../../catalogue/flags.js";
import { within } from "../../core/errors.js";
import type { CommonOptions } from "../../core/game.js";
import { type Level, usualSpelling } from "../store/format.js";
import type { Pickable } from "../ui/fields.js";

/** By name, without the dashes. */
export type FlagValues = Readonly<Record<string, string | true>>;

export interface Choice {
  readonly id: string;
  readonly label: string;
  /** The first is the default, unless `initial` names another. */
  readonly options: readonly Option[];
  readonly initial?: string;
  /** It also applies to a board from a file. */
  readonly anyBoard?: boolean;
}

export interface Option extends Pickable {
  readonly flags?: FlagValues;
  /** Flags whose values the player types. */
  readonly fields?: readonly Field[];
  /** A built-in bot that takes the next seat. */
  readonly bot?: string;
}

export interface Field {
  readonly flag: string;
  readonly label: string;
  readonly initial: string;
}

/** Options by their choice's id, and typed values by `--flag`. */
export type Picks = Readonly<Record<string, string>>;

export interface Setup {
  readonly flags: FlagValues;
  readonly bots: string[];
  readonly level: Level;
}

export function pickedOption({ id, options, initial }: Choice, picks: Picks): Option {
  const find = (wanted?: string): Option | undefined => options.find(({ id }) => id === wanted);
  return find(picks[id]) ?? find(initial) ?? options[0];
}

export function typedValue({ flag, initial }: Field, picks: Picks): string {
  return picks[`--${flag}`] ?? initial;
}

export function setupFrom(choices: readonly Choice[], picks: Picks): Setup {
  const flags: Record<string, string | true> = {};
  const ids: string[] = [];
  const labels: string[] = [];
  const options = choices.map((choice) => pickedOption(choice, picks));
  for (const { id, label, fields = [], bot, flags: fixed } of options) {
    const typed = fields.map((field) => [
      field.flag,
      usualSpelling(typedValue(field, picks).trim()),
    ]);
    const values = typed.map(([, value]) => value).join("/");
    Object.assign(flags, fixed, Object.fromEntries(typed));
    ids.push(values || id);
    labels.push(values || (bot ? `against ${label}` : label));
  }
  const bots = options.flatMap(({ bot }) => bot ?? []);
  return { flags, bots, level: { id: ids.join(" "), label: labels.join(" · ") } };
}

/** The game reads the flags itself, so they mean what they do on the command line. */
export function optionsFrom(
  entry: CatalogueEntry,
  values: FlagValues,
  file?: InputFile,
): CommonOptions {
  return entry.readOptions(flagsFrom(values, file));
}

export function flagsFrom(values: FlagValues, file?: InputFile): Flags {
  return new Flags(new Map(Object.entries(values)), (path, read) => {
    if (!file) throw new Error(`${path} was not opened`);
    return within(file.name, () => read(file));
  });
}

export function spellFlags(values: FlagValues): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );
}
