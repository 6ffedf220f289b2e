/** From what a user names to its packages. Every command finds its bots here. */
import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import splitWords from "string-argv";
import type { CatalogueEntry } from "../catalogue/entry.js";
import { InputError, quote, within, withinAsync } from "../core/errors.js";
import { parseOptions, splitOptions, sweep } from "./options.js";
import { type BotPackage, type FoundBot, makePackage } from "./package.js";
import { isFile, isFolder, isProgram, isZip, kindOfFile, stemOf } from "./paths.js";

const COMMAND = "cmd:";
/** A plus sign, but not that of a number such as 1e+3. */
const JOINT = /(?<!=[\d.]+e)\+/;

/**
 * `spec` is a built-in, a file, a folder, a zip or a command, and then any options. With a list of
 * values, it is several bots. A file or a command is left in place, where a debugger can show it;
 * `packInPlace` copies it, for a game that is to be confined, stored or played elsewhere.
 */
export async function findBots(entry: CatalogueEntry, spec: string): Promise<FoundBot[]> {
  const [bot, settings] = splitOptions(spec);
  if (settings.length === 0 || !takesOptions(bot) || existsSync(spec)) {
    return [await findBot(entry, spec)];
  }
  const { name, source } = await findBot(entry, bot);
  return within(spec, () => {
    if (source.kind === "built-in") throw new InputError("a built-in bot takes no options");
    return sweep(settings).map((chosen) => ({
      name: [name, ...chosen].join(":"),
      spec: [bot, ...chosen].join(":"),
      source: makePackage({ ...source, options: parseOptions(chosen) }),
    }));
  });
}

export function isBuiltIn({ bots }: CatalogueEntry, spec: string): boolean {
  return Object.hasOwn(bots, spec.toLowerCase());
}

/** In a command, options follow its program or a file. Any other word may hold `:a=b` of its own. */
function takesOptions(bot: string): boolean {
  if (!bot.startsWith(COMMAND)) return bot !== "cmd";
  const words = splitWords(bot.slice(COMMAND.length));
  return words.length === 1 || isFile(words.at(-1) ?? "");
}

async function findBot(entry: CatalogueEntry, spec: string): Promise<FoundBot> {
  if (spec.startsWith(COMMAND)) return commandBot(spec);
  if (isBuiltIn(entry, spec)) return { ...builtIn(spec.toLowerCase()), spec };
  if (isFolder(spec) || isZip(spec)) return folderBot(spec);
  const bot = fileBot(spec);
  if (!bot) throw new InputError(`${spec}: ${whyNoBot(entry, spec)}`);
  return bot;
}

export function builtIn(name: string): FoundBot {
  return {
    name,
    spec: name,
    source: makePackage({ kind: "built-in", main: name, args: [], files: [] }),
  };
}

/** Nothing, if there is no such file, or if it is neither code nor a program. */
export function fileBot(path: string): FoundBot | undefined {
  const kind = kindOfFile(path) ?? (isProgram(path) ? "command" : undefined);
  if (!kind || !isFile(path)) return undefined;
  return { name: stemOf(path), spec: path, source: inPlace(kind, [resolve(path)]) };
}

function whyNoBot({ bots }: CatalogueEntry, spec: string): string {
  if (kindOfFile(spec)) return "no such file; check the path, or make a bot with gridarena new";
  const file = spec.replace(/:[^:]*$/, "");
  if (kindOfFile(file)) return `an option is a name, = and a value, as in ${file}:depth=3`;
  return `${existsSync(spec) ? "not a bot" : "no such file or folder"}; name one of ${Object.keys(bots).join(", ")}, a .ts, .js, .mjs or .py file, a folder, a zip, or cmd:PROGRAM`;
}

async function folderBot(spec: string): Promise<FoundBot> {
  // Loaded on demand, since it brings the parsers with it.
  const { packFolder, packZip } = await import("./pack.js");
  const { source } = await withinAsync(spec, () =>
    isZip(spec) ? packZip(spec) : packFolder(realpathSync(spec)),
  );
  return { name: isZip(spec) ? stemOf(spec) : basename(resolve(spec)), spec, source };
}

/** Spaces part the words, and quotes join them. No shell is involved, so nothing is expanded. */
function commandBot(spec: string): FoundBot {
  if (/["']/.test(spec.replace(/"[^"]*"|'[^']*'/g, ""))) {
    throw new InputError(`${spec} has a quote that is never closed`);
  }
  const words = splitWords(spec.slice(COMMAND.length));
  if (words.length === 0) throw new InputError("cmd: needs a program, as in cmd:./my-bot");
  // `cmd:python3 bots/Ada.py` plays as Ada: the last word that is a file says most.
  const name = stemOf(words.findLast(isFile) ?? words[0]);
  return { name, spec, source: inPlace("command", words) };
}

function inPlace(kind: BotPackage["kind"], [main, ...args]: readonly string[]): BotPackage {
  return makePackage({ kind, main, args, files: [], inPlace: { main, args } });
}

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
    return isFile || spec.startsWith(COMMAND);
  }
  while (pieces.length > 0) {
    let count = pieces.length;
    while (count > 1 && !isWhole(first(count))) count--;
    specs.push(pieces.splice(0, count).join("+"));
  }
  return specs;
}
