/**
 * The first release packed a loose Python file with no weights, and with nothing from above `AIs`.
 * In a tournament that it began, the same files would now seem to be a changed bot.
 */
import type { Entry } from "../tournament/types.js";
import { OLD_PLAYERS, WEIGHTS_ENDING } from "./imports.js";
import { type Parcel, sealParcel } from "./parcel.js";
import type { Submission } from "./submission.js";

/** A changed bot, with the files that it has played with, if they are just those fewer ones. */
export function asEntered(bot: Submission, entries: readonly Entry[]): Submission {
  const entered = entries.find(({ name }) => name === bot.name)?.fingerprint;
  if (!bot.parcel) return bot;
  const lighter = withoutWeights(bot.parcel);
  const parcel = [lighter, belowOldPlayers(lighter)].find((one) => one.fingerprint === entered);
  return parcel ? { ...bot, parcel } : bot;
}

function withoutWeights(parcel: Parcel): Parcel {
  const isNamed = (path: string): boolean => parcel.words.includes(`./${path}`);
  const files = parcel.files.filter(({ path }) => isNamed(path) || !WEIGHTS_ENDING.test(path));
  return sealParcel({ ...parcel, files });
}

function belowOldPlayers(parcel: Parcel): Parcel {
  const top = `${OLD_PLAYERS}/`;
  const files = parcel.files
    .filter(({ path }) => path.startsWith(top))
    .map((file) => ({ ...file, path: file.path.slice(top.length) }));
  const words = parcel.words.map((word) => word.replace(`./${top}`, "./"));
  return sealParcel({ ...parcel, words, files, folder: OLD_PLAYERS });
}
