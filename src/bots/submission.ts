/** A bot that has been found, and its name among the others and in the database. */
import { basename } from "node:path";
import { MAX_NAME_LENGTH } from "../core/values/limits.js";
import { printable } from "../core/values/text.js";
import type { BotPackage } from "./package.js";

export interface Submission {
  /** The name that it would like. Another bot may have the same. */
  readonly name: string;
  readonly origin: string;
  /** The folder or zip in which the user has its file or folder. A built-in or a command has none. */
  readonly parent?: string;
  /** Either its package, or why none could be made. */
  readonly source?: BotPackage;
  readonly problem?: string;
}

/** Leaves room for a suffix. */
const LONGEST_NAME = MAX_NAME_LENGTH - 4;

/** Gives each bot a name of its own. One that has played keeps its name, whoever joins. */
export function nameSubmissions<S extends Submission>(
  submissions: readonly S[],
  known: readonly Pick<Submission, "name" | "origin">[],
): S[] {
  const found = submissions.filter(
    ({ parent, origin }, index) =>
      !parent || submissions.findIndex((other) => other.origin === origin) === index,
  );
  const unclaimed = [...known];
  const kept = found.map(({ origin }) => {
    const index = unclaimed.findIndex((bot) => bot.origin === origin);
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0].name;
  });
  const taken = new Set(kept);
  return found.map((bot, index) => {
    const wanted = tidyName(distinguished(bot, found));
    let name = kept[index] ?? wanted;
    for (let suffix = 2; !kept[index] && taken.has(name); suffix++) name = `${wanted}-${suffix}`;
    taken.add(name);
    return { ...bot, name };
  });
}

/** `ada/bot` and `bob/bot` tell a teacher more than `bot` and `bot-2` would. */
function distinguished({ name, parent }: Submission, all: readonly Submission[]): string {
  if (!parent) return name;
  const clashes = all.some(
    (other) => other.name === name && other.parent && other.parent !== parent,
  );
  return clashes ? `${basename(parent)}/${name}` : name;
}

export function tidyName(name: string): string {
  // macOS spells an accent as a separate character, and other systems do not.
  return printable(name.normalize())
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "");
}

/** The file that is played, from the bot's folder; or else a built-in's id, or a command. */
export function mainFileOf({ parent, origin, source }: Submission): string {
  return parent && source ? source.main : origin;
}
