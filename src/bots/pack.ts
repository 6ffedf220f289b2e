/** Makes a parcel of each kind of bot. */
import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../core/errors.js";
import { isFile, kindOfFile } from "./bot-source.js";
import { findImports, folderAround, type Imports } from "./imports.js";
import { type PackedFile, type Parcel, packFiles, pathFrom, sealParcel } from "./parcel.js";

const SYSTEM_PROGRAM = /^\/(usr\/(local\/)?)?s?bin\//;

export function packBuiltIn(id: string): Parcel {
  return sealParcel({ kind: "built-in", words: [id], files: [], folder: id });
}

/** A file that shares its folder with other bots takes along only what it imports. */
export function packLooseFile(main: string, imports: Imports): Parcel {
  return packAround(main, folderAround(main), filesWithin(imports));
}

/** Of its installed packages, only the files that it imports come along. */
export function packFolder(folder: string, files: readonly string[], imports: Imports): Parcel {
  return packAround(imports.files[0], folder, [...files, ...filesWithin(imports)]);
}

function packAround(main: string, folder: string, paths: readonly string[]): Parcel {
  const kind = kindOfFile(main) ?? "command";
  const path = pathFrom(folder, main);
  // A program may have lost its permission to run on the way, in a zip file for one.
  const files = packFiles(folder, paths).map((file) =>
    kind === "command" && file.path === path ? { ...file, executable: true } : file,
  );
  return sealParcel({ kind, words: [`./${path}`], files, folder: basename(folder) });
}

export function filesWithin({ files, outside }: Imports): readonly string[] {
  if (outside === undefined) return files;
  throw new InputError(
    `it imports ${basename(outside)} from outside its folder; move that file in`,
  );
}

/** A command's files are those that its words name, with what they import. */
export async function packCommand(argv: readonly string[]): Promise<Parcel> {
  const words = [...argv];
  const files: PackedFile[] = [];
  for (const [index, word] of argv.entries()) {
    if (!isFile(word) || (index === 0 && isInstalledProgram(word))) continue;
    const path = realpathSync(word);
    const imports = await findImports(path, dirname(path));
    for (const file of packFiles(dirname(path), imports.files)) {
      files.push({ ...file, path: `${index}/${file.path}` });
    }
    words[index] = `./${index}/${basename(path)}`;
  }
  return sealParcel({ kind: "command", words, files, folder: "command", inPlace: argv });
}

/** An interpreter belongs to the machine, not to the bot. */
function isInstalledProgram(word: string): boolean {
  if (!/[\\/]/.test(word) || SYSTEM_PROGRAM.test(word) || word === process.execPath) return true;
  return lstatSync(word).isSymbolicLink() || /^python[\d.]*$/.test(basename(word));
}
