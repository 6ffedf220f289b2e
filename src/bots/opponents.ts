import { existsSync } from "node:fs";
import { InputError, quote } from "../core/errors.js";
import { splitOptions } from "./options.js";

/** A plus sign, but not that of a number such as 1e+3. */
const JOINT = /(?<!=[\d.]+e)\+/;

/**
 * Reads the words of `--against`. Each bot is an opponent of its own, and bots that are joined by
 * `+` are one group, which sits in one game. `locate` says where a file is to be looked for.
 */
export async function findOpponents<Bot>(
  words: readonly string[],
  find: (spec: string) => Promise<Bot[]>,
  locate = (path: string): string => path,
): Promise<Bot[][]> {
  const groups: Bot[][] = [];
  for (const word of words) {
    const specs = splitGroup(word, locate);
    if (specs.includes("")) throw new InputError(`${quote(word)} needs a bot on each side of +`);
    const bots: Bot[] = [];
    for (const spec of specs) bots.push(...(await find(spec)));
    groups.push(...(specs.length > 1 ? [bots] : bots.map((bot) => [bot])));
  }
  return groups;
}

/** A `+` may also be part of a file's path, or of a command, which takes the rest of the word. */
function splitGroup(word: string, locate: (path: string) => string): string[] {
  const pieces = word.split(JOINT);
  const specs: string[] = [];
  const first = (count: number): string => pieces.slice(0, count).join("+");
  function isWhole(spec: string): boolean {
    const [path, settings] = splitOptions(spec);
    const isFile = existsSync(locate(path)) && !settings.some((setting) => JOINT.test(setting));
    return isFile || spec.startsWith("cmd:");
  }
  while (pieces.length > 0) {
    let count = pieces.length;
    while (count > 1 && !isWhole(first(count))) count--;
    specs.push(pieces.splice(0, count).join("+"));
  }
  return specs;
}
