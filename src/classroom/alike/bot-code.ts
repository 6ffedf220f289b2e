/** Reads the code in students' bots, to compare it. */

import type { BotPackage } from "../../bots/package.js";
import { kindOfFile } from "../../bots/paths.js";
import { decodeText } from "../../catalogue/decode.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { lengthOf, type Work } from "./alike.js";
import { outlineOf, type Source } from "./outline.js";

/** A longer file is a table or a bundle, and nobody's writing. */
const LONGEST_SOURCE = 200_000;
/** In tokens: enough to pass each method on, and too little for a way of playing. */
const LONGEST_WRAPPER = 150;
const FROM_GRIDARENA = /\b(?:import|export)\b([^"';]{0,2000})\bfrom\s*["']gridarena\/\w+["']/g;

/** `runs` has the paths, in the package, of its main file and all that this imports. */
export function workOf(name: string, { files }: BotPackage, runs: readonly string[]): Work {
  const all = files
    .filter(({ path, bytes }) => kindOfFile(path) && bytes.length < LONGEST_SOURCE)
    .filter(({ path }) => !path.includes("node_modules/"))
    .map(({ path, bytes }) => ({ path, text: textOf(bytes) }));
  const isRun = ({ path }: Source): boolean => runs.includes(path);
  return { name, sources: all.filter(isRun), unused: all.filter((source) => !isRun(source)) };
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

/** The id of the built-in bot that does the playing, if the student's code does next to nothing. */
export function wrappedBuiltIn({ bots }: CatalogueEntry, { sources }: Work): string | undefined {
  const taken = sources.flatMap(({ text }) =>
    [...text.matchAll(FROM_GRIDARENA)].map(([, names]) => (names.includes("*") ? text : names)),
  );
  const id = Object.keys(bots).find((each) =>
    taken.some((names) => new RegExp(`\\b${each}(Bot)?\\b`, "i").test(names)),
  );
  return id && lengthOf(outlineOf(sources).passages) <= LONGEST_WRAPPER ? id : undefined;
}
