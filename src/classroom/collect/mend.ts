/** Undoes what happened to a student's files on their way: zipping, and changes of name. */
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFiles, readSource } from "../../bots/folders.js";
import {
  isDocument,
  isFolder,
  isProgram,
  isZip,
  kindOfFile,
  pathFrom,
  stemOf,
} from "../../bots/paths.js";
import { type Allowance, DownloadTooLarge, unzipSubmission } from "../../bots/unzip.js";
import { InputError } from "../../core/errors.js";

const MAX_NESTING = 4;
/** What Canvas adds to a file that is handed in again: a number, and from the eighth time a UUID. */
const CANVAS_REPEAT = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)+$)/;
/** What a browser adds to a file that is downloaded again. */
const BROWSER_REPEAT = / ?\(\d+\)(?=(\.\w+)+$)/;
/** Editors and mail programs add an ending of their own. */
const DISGUISED = /(\.(py|m?[jt]s))\.(txt|\2)$/i;

const NOT_CODE: readonly [RegExp, string][] = [
  [/\.(rar|7z|tar|tgz|gz|bz2|xz)$/i, "a kind of archive that is not opened; submit a .zip"],
  [/\.ipynb$/i, "a notebook; save its code as a .py file, and submit that"],
  [/^(onlinetext|text|link)\.html$/, "text or a link, typed into the platform; submit the code"],
];

/** A file or folder of a hand-in, and the name that it is to have there. */
export interface Piece {
  readonly path: string;
  /** None for a folder, whose contents are taken. */
  readonly file?: string;
}

/** Whether a folder has the work that was asked for, in a form that can be run. */
export type WorkTest = (folder: string) => boolean;

/** A folder that works as it is stays as it is, since a change would make it another bot. */
export function needsMending(folder: string, holdsWork: WorkTest): boolean {
  const files = listFiles(folder);
  const disguised = files.filter((file) => !existsSync(undisguised(file)));
  if (!holdsWork(folder)) return disguised.length > 0 || files.some(isZip);
  return disguised.some((file) => isImported(stemOf(undisguised(file)), files));
}

/**
 * Brings the pieces together in a new folder. Later ones replace earlier ones of the same name, and
 * it then returns a note that says so.
 */
export function gather(
  pieces: readonly Piece[],
  folder: string,
  fromCanvas: boolean,
): string | undefined {
  mkdirSync(folder, { recursive: true });
  const notes: string[] = [];
  for (const { path, file = basename(path) } of pieces) {
    if (isFolder(path)) {
      for (const item of listFiles(path)) cpSync(item, join(folder, pathFrom(path, item)));
      continue;
    }
    const name = fromCanvas ? nameBeforeCanvas(file, pieces) : file;
    if (existsSync(join(folder, name))) notes.push(`the later upload ${file} replaces ${name}`);
    cpSync(path, join(folder, name));
  }
  return notes.join("; ") || undefined;
}

function nameBeforeCanvas(file: string, pieces: readonly Piece[]): string {
  const plain = file.replace(CANVAS_REPEAT, "");
  if (plain === file) return file;
  const paths = pieces.map(({ path }) => path);
  // Code may put a name together, as in f"layer-{number}.txt".
  const isData = !kindOfFile(undisguised(file));
  const named = isData ? `${file.slice(0, file.search(CANVAS_REPEAT))}-` : stemOf(file);
  return isImported(named, paths) ? file : plain;
}

/** Changes the folder, so it must be a copy of ours. */
export async function mend(
  folder: string,
  holdsWork: WorkTest,
  allowance: Allowance,
): Promise<void> {
  for (let nesting = 0; ; nesting++) {
    const files = listFiles(folder);
    for (const file of files) mendName(file, files);
    // Beside the work itself, a zip is a backup or a model's weights.
    const zips = holdsWork(folder) ? [] : listFiles(folder).filter(isZip);
    if (zips.length === 0) return;
    if (nesting === MAX_NESTING) {
      throw new InputError(`it has zips inside zips, more than ${MAX_NESTING} deep; use just one`);
    }
    for (const zip of zips) await openInPlace(zip, allowance);
  }
}

function mendName(path: string, files: readonly string[]): void {
  const name = undisguised(basename(path));
  const isRepeat = BROWSER_REPEAT.test(name) && !isImported(stemOf(name), files);
  const mended = join(dirname(path), isRepeat ? name.replace(BROWSER_REPEAT, "") : name);
  // Of `Bot (1).py` and `Bot (2).py`, neither is known to be the one.
  const rivals = files.filter((file) => undisguised(file).replace(BROWSER_REPEAT, "") === mended);
  if (!existsSync(mended) && rivals.length <= 1) renameSync(path, mended);
}

async function openInPlace(zip: string, allowance: Allowance): Promise<void> {
  const plain = join(dirname(zip), stemOf(zip));
  try {
    await unzipSubmission(zip, existsSync(plain) ? `${zip}.d` : plain, allowance);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof DownloadTooLarge) throw error;
    throw new InputError(`${basename(zip)} cannot be used: ${error.message}`);
  }
  rmSync(zip);
}

/** Whether any code among `files` imports or opens something of this name. */
function isImported(stem: string, files: readonly string[]): boolean {
  return files
    .filter((file) => kindOfFile(undisguised(file)))
    .flatMap((file) => readSource(file).text.split("\n"))
    .some((line) => line.includes(stem) && /\b(import|from)\b|["'`]/.test(line));
}

/** `Bot.py.txt` as `Bot.py`. */
export function undisguised(path: string): string {
  return path.replace(DISGUISED, "$1");
}

/** Says what a student did submit, if it was no code, and what to do about it. */
export function checkHasCode(files: readonly string[]): void {
  if (files.some((file) => kindOfFile(file) || isProgram(file))) return;
  if (files.length === 0) throw new InputError("the submission is empty; submit the code's files");
  for (const [pattern, advice] of NOT_CODE) {
    const name = files.map((file) => basename(file)).find((one) => pattern.test(one));
    if (name) throw new InputError(`${name} is ${advice}`);
  }
  if (!files.every(isDocument)) return;
  throw new InputError(
    `no bot in its folder, which has ${basename(files[0])} but no code; submit the code too`,
  );
}
