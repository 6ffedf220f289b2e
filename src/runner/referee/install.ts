/** Makes a parcel ready to run. */
import { mkdtempSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { BotSource } from "../../bots/bot-source.js";
import { findImports } from "../../bots/imports.js";
import { filesWithin } from "../../bots/pack.js";
import { type Parcel, pathIn, unpack } from "../../bots/parcel.js";
import { workingFolderOf } from "../../bots/working-folder.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { keptWarm, type Launch, prepareLaunch } from "../loading/launch.js";
import { findPython } from "../loading/python.js";
import type { Sandbox } from "../sandbox/sandbox.js";

export interface Installed {
  readonly launch: Launch;
  /** Only such a bot is known to remember nothing. */
  readonly builtIn?: boolean;
  /** Takes the passing name of the bot's folder out of a message, to leave the author's own names. */
  tidy(text: string): string;
}

/** The fault is the bot's, and another machine would find it too. */
export class UnfitBot extends Error {}

export async function install(
  entry: CatalogueEntry,
  parcel: Parcel,
  workFolder: string,
  sandbox?: Sandbox,
): Promise<Installed> {
  // A machine without Python must not be taken for a class of broken bots.
  if (parcel.kind === "python") findPython();
  if (parcel.kind === "python") sandbox?.checkPython();
  const home = realpathSync(mkdtempSync(join(workFolder, "home-")));
  const folder = unpack(parcel, join(home, "files"));
  const spellings = [`${pathToFileURL(folder).href}/`, relative(".", folder) + sep, folder + sep];
  const tidy = (text: string): string =>
    spellings
      .toSorted((a, b) => b.length - a.length)
      .reduce((tidied, spelling) => tidied.replaceAll(spelling, ""), text);
  try {
    if (parcel.inPlace && !sandbox) {
      const source = { kind: "command", name: "", argv: parcel.inPlace } as const;
      return { launch: await prepareLaunch(entry, source, home), tidy };
    }
    const source = { ...sourceOf(parcel, folder), options: parcel.options };
    // The bundler runs outside any sandbox, and would copy in whatever file a bot names.
    if (source.kind === "script") filesWithin(await findImports(source.path, folder));
    const paths = parcel.files.map(({ path }) => path);
    const cwd = "path" in source ? await workingFolderOf(source.path, folder, paths) : folder;
    const launch = { ...keptWarm(await prepareLaunch(entry, source, home), source), cwd };
    return {
      launch: sandbox?.confine(launch, home) ?? launch,
      builtIn: source.kind === "built-in",
      tidy,
    };
  } catch (error) {
    throw error instanceof InputError ? new UnfitBot(tidy(error.message)) : error;
  }
}

function sourceOf({ kind, words, files }: Parcel, folder: string): BotSource {
  if (kind === "built-in") return { kind, name: "", id: words[0] };
  if (kind !== "command") return { kind, name: "", path: pathIn(folder, words[0]) };
  const isOwn = (word: string): boolean => files.some(({ path }) => `./${path}` === word);
  const [program, ...args] = words.map((word) => (isOwn(word) ? pathIn(folder, word) : word));
  return { kind, name: "", argv: [interpreter(program), ...args] };
}

/** A version manager's stand-in for an interpreter would not work in a sandbox. */
function interpreter(program: string): string {
  if (program === "node") return process.execPath;
  return /^python3?$/.test(program) ? findPython() : program;
}
