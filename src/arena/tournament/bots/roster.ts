/** Matches the bots that were found with those that the database knows. */
import { basename, dirname } from "node:path";
import { MAX_NAME_LENGTH } from "../../../core/values/limits.js";
import { printable } from "../../../core/values/text.js";
import type { Entry } from "../types.js";
import type { Submission } from "./discover.js";
import { isInside } from "./imports.js";

/** Leaves room for a suffix. */
const LONGEST_NAME = MAX_NAME_LENGTH - 4;

/** Gives each bot a name of its own. One that has played keeps its name, whoever joins. */
export function nameSubmissions(
  submissions: readonly Submission[],
  known: readonly Entry[],
): Submission[] {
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
function distinguished({ name, path }: Submission, all: readonly Submission[]): string {
  if (!path) return name;
  const folder = dirname(path);
  const clashes = all.some(
    (other) => other.name === name && other.path && dirname(other.path) !== folder,
  );
  return clashes ? `${basename(folder)}/${name}` : name;
}

function tidyName(name: string): string {
  // macOS spells an accent as a separate character, and other systems do not.
  return printable(name.normalize())
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "");
}

/** A sandbox would be of little use if a bot could get a rival's files by importing them. */
export function refuseBorrowers(bots: readonly Submission[]): Submission[] {
  return bots.map((bot) => {
    const lender = bots.find(
      ({ path }) =>
        path &&
        path !== bot.path &&
        bot.imports?.some((file) => file !== bot.path && isInside(path, file)),
    );
    if (!lender) return bot;
    return {
      ...bot,
      problem: `it imports ${lender.name}, another bot, which --sandbox forbids; give it a folder with its own copy`,
    };
  });
}
