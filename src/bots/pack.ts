/** Copies a bot's files into its package. */
import { lstatSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { InputError } from "../core/errors.js";
import { chooseEntryFile, type EntryHints, otherBots } from "./entry-file.js";
import { innermost, listFiles, readFiles } from "./folders.js";
import { findData, folderAround, namesIn, ownImports } from "./imports.js";
import { type BotPackage, type FoundBot, makePackage, type PackedFile } from "./package.js";
import { isBotsFolder, isDocument, isFile, kindOfFile, pathFrom, stemOf } from "./paths.js";
import { unzipSubmission } from "./unzip.js";

const SYSTEM_PROGRAM = /^\/(usr\/(local\/)?)?s?bin\//;

/** Whether a file or folder is someone else's, such as the teacher's or a classmate's. */
export type IsPrivate = (path: string) => boolean;

export interface PackedFolder {
  readonly source: BotPackage;
  /** The paths, in the package, of the code that runs. */
  readonly code: readonly string[];
  /** The paths of those that were passed over. */
  readonly otherBots: readonly string[];
}

/** A bot that is in place, with a copy of the files that it needs. */
export async function packInPlace(
  { spec, source: bot }: FoundBot,
  isPrivate: IsPrivate = () => false,
): Promise<BotPackage> {
  if (!bot.inPlace) return bot;
  if (spec.startsWith("cmd:")) return packCommand(bot, isPrivate);
  const main = realpathSync(bot.main);
  const folder = folderAround(main);
  const paths = await neededFiles(main, folder, isPrivate);
  return makePackage({ ...bot, ...contentsOf(folder, paths), inPlace: undefined });
}

/** A student's folder, whole. Of its installed packages, only the files that it imports come along. */
export async function packFolder(
  folder: string,
  hints: EntryHints = {},
  files: readonly string[] = listFiles(folder),
): Promise<PackedFolder> {
  const imports = await ownImports(await chooseEntryFile(folder, files, hints), folder);
  const source = makePackage(contentsOf(folder, imports, files));
  // What a program of its own runs cannot be told.
  const code = source.kind === "command" ? files : imports;
  const named = (paths: readonly string[]): string[] => paths.map((file) => pathFrom(folder, file));
  return { source, code: named(code), otherBots: named(otherBots(files, imports, hints.pattern)) };
}

export async function packZip(zip: string): Promise<PackedFolder> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gridarena-")));
  try {
    await unzipSubmission(zip, folder);
    const files = listFiles(innermost(folder)).filter((file) => !isDocument(file));
    return await packFolder(innermost(folder), { student: stemOf(zip) }, files);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The first of `paths` is the entry file. */
function contentsOf(
  folder: string,
  paths: readonly string[],
  others: readonly string[] = [],
): Omit<BotPackage, "id"> {
  const files = readFiles(folder, [...paths, ...others]);
  const name = basename(folder);
  const isNamed = isBotsFolder(folder) || namesIn(paths).has(name);
  return {
    kind: kindOfFile(paths[0]) ?? "command",
    main: pathFrom(folder, paths[0]),
    args: [],
    files,
    folder: isNamed ? name : undefined,
    foundIn: name,
  };
}

/** A file with no folder of its own takes what it imports, and the data that its code names. */
async function neededFiles(main: string, folder: string, isPrivate: IsPrivate): Promise<string[]> {
  const code = await ownImports(main, folder);
  if (code.slice(1).some(isPrivate)) {
    // A student may read this, so it names nobody.
    throw new InputError(
      "it imports another submission, or a file that is not its own; give it a folder with its own copy",
    );
  }
  return [...code, ...findData(code, folder, isPrivate).filter((path) => !isPrivate(path))];
}

/** Each word that names a file gets a folder, with what that file needs. */
async function packCommand(bot: BotPackage, isPrivate: IsPrivate): Promise<BotPackage> {
  const words = [bot.main, ...bot.args];
  const files: PackedFile[] = [];
  for (const [index, word] of words.entries()) {
    if (!isFile(word) || (index === 0 && isInstalledProgram(word))) continue;
    const path = realpathSync(word);
    const needed = await neededFiles(path, dirname(path), isPrivate);
    for (const file of readFiles(dirname(path), needed)) {
      files.push({ ...file, path: `${index}/${file.path}` });
    }
    words[index] = `${index}/${basename(path)}`;
  }
  return makePackage({ ...bot, main: words[0], args: words.slice(1), files });
}

/** An interpreter belongs to the machine, not to the bot. */
function isInstalledProgram(word: string): boolean {
  if (!/[\\/]/.test(word) || SYSTEM_PROGRAM.test(word) || word === process.execPath) return true;
  return lstatSync(word).isSymbolicLink() || /^python[\d.]*$/.test(basename(word));
}
