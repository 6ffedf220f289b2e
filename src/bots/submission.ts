/** A bot that has been found, and its name among the others and in the database. */
import { basename, join } from "node:path";
import { MAX_NAME_LENGTH } from "../core/values/limits.js";
import { printable } from "../core/values/text.js";
import type { Entry } from "../tournament/types.js";
import { isInside } from "./imports.js";
import type { Parcel } from "./parcel.js";

export interface Submission {
  /** The name that it would like. Another bot may have the same. */
  readonly name: string;
  readonly origin: string;
  /** Its file or folder, if it has one; and the folder or zip in which the user has that. */
  readonly path?: string;
  readonly parent?: string;
  /** The files that a bot with no folder of its own imports. */
  readonly imports?: readonly string[];
  /** Either a parcel, or why none could be made. */
  readonly parcel?: Parcel;
  readonly problem?: string;
}

/** Leaves room for a suffix. */
const LONGEST_NAME = MAX_NAME_LENGTH - 4;

/** Gives each bot a name of its own. One that has played keeps its name, whoever joins. */
export function nameSubmissions<S extends Submission>(
  submissions: readonly S[],
  known: readonly Entry[],
): S[] {
  const found = submissions.filter(
    ({ path, origin }, index) =>
      !path || submissions.findIndex((other) => other.origin === origin) === index,
  );
  const unclaimed = [...known];
  const kept = found.map(({ origin }) => {
    const index = unclaimed.findIndex((entry) => entry.origin === origin);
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

function tidyName(name: string): string {
  // macOS spells an accent as a separate character, and other systems do not.
  return printable(name.normalize())
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "");
}

/** The file that is played, from the bot's folder; or else a built-in's id, or a command. */
export function mainFileOf({ path, origin, parcel }: Submission): string {
  return path && parcel ? parcel.words[0].replace("./", "") : origin;
}

/** A sandbox would be of little use if a bot could get a rival's files by importing them. */
export function refuseBorrowers<S extends Submission>(
  bots: readonly S[],
  mention = (lender: S): string => lender.name,
): S[] {
  return bots.map((bot) => {
    const taken = bot.imports?.filter((file) => file !== bot.path) ?? [];
    const lender = bots.find(
      (other) => other.path !== bot.path && taken.some((file) => owns(other, file)),
    );
    if (!lender) return bot;
    return {
      ...bot,
      problem: `it imports ${mention(lender)}, another bot, which the sandbox forbids; give it a folder with its own copy`,
    };
  });
}

/** A hand-in's zip could pass for a file of weights. */
function owns({ path, parent, origin, parcel }: Submission, file: string): boolean {
  const isItsZip = parcel && parent && file === join(parent, basename(origin));
  return Boolean(isItsZip || (path && isInside(path, file)));
}
