/** Reads an environment's keyword arguments as the command reads its flags. */

import type { CatalogueEntry } from "../../catalogue/entry.js";
import { type FileReader, Flags } from "../../catalogue/flags.js";
import { InputError, quote, respellOptions } from "../../core/errors.js";
import type { CommonOptions } from "../../core/game.js";
import { readFile } from "../../files/files.js";

/** The library's names for the two options that a flag spells otherwise. */
const FLAG_BY_OPTION: Readonly<Record<string, string>> = { fixed_maze: "maze", layout: "board" };

export function readKeywords(entry: CatalogueEntry, keywords: object): CommonOptions {
  const usages = [...Object.keys(entry.boardFlags), "--max-turns <count>"];
  const hints = new Map(
    usages.map((usage) => usage.slice(2).split(" ") as [string, string | undefined]),
  );
  const values = new Map<string, string | true>();
  const inline = new Map<string, string>();
  for (const [keyword, value] of Object.entries(keywords)) {
    const flag = FLAG_BY_OPTION[keyword] ?? keyword.replaceAll("_", "-");
    if (!hints.has(flag)) {
      const known = [...hints.keys()].join(", ").replaceAll("-", "_");
      throw new InputError(`${entry.title} has no option ${quote(keyword)}; it has ${known}`);
    }
    const hint = hints.get(flag);
    if (value === null) continue;
    if (hint === undefined) {
      if (typeof value !== "boolean")
        throw new InputError(`${keyword} is True or False, not ${quote(value)}`);
      if (value) values.set(flag, true);
    } else if (hint === "<file>" && !isPath(value)) {
      values.set(flag, keyword);
      inline.set(keyword, contentsOf(value));
    } else {
      values.set(flag, spell(value, hint === "<WxH>" ? "x" : ","));
    }
  }
  const read: FileReader = (name, use) =>
    inline.has(name)
      ? use({ name, bytes: Buffer.from(inline.get(name) ?? "") })
      : readFile(name, use);
  const flags = new Flags(values, read);
  return { ...entry.readOptions(flags), maxTurns: flags.number("max-turns") };
}

/** A message that names options or flags, with them spelled as keywords. */
export function respell(message: string): string {
  const keyword = (name: string): string => name.replace(/-|(?=[A-Z])/g, "_").toLowerCase();
  return respellOptions(message, keyword).replace(/(?<=^|\s)--([a-z-]+)/g, (_, flag: string) =>
    flag === "bot" ? "rival" : keyword(flag),
  );
}

function isPath(value: unknown): boolean {
  return typeof value === "string" && !value.includes("\n");
}

/** What a file would hold: the text itself, a list of its lines, or data. */
function contentsOf(value: unknown): string {
  if (typeof value === "string") return value;
  const isLines = Array.isArray(value) && value.every((line) => typeof line === "string");
  return isLines ? value.join("\n") : JSON.stringify(value);
}

/** A size or a range may be a pair, or a dict as in the library. */
function spell(value: unknown, separator: string): string {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.join(separator);
  const { width, height, min, max } = value as Record<string, unknown>;
  const pair = [width ?? min, height ?? max];
  return pair.includes(undefined) ? JSON.stringify(value) : pair.join(separator);
}
