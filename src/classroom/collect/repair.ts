/** Undoes what happened to a student's files on their way: zipping, and changes of name. */
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Undecided } from "../../bots/entry-file.js";
import { haveSameBytes, innermost, listFiles, readSource } from "../../bots/folders.js";
import {
  endsIn,
  isDocument,
  isProgram,
  isZip,
  kindOfFile,
  pathFrom,
  stemOf,
} from "../../bots/paths.js";
import { summarize } from "../../bots/syntax.js";
import { type Allowance, DownloadTooLarge, pathsInZip, unzipSubmission } from "../../bots/unzip.js";
import { InputError } from "../../core/errors.js";
import type { Piece } from "./labels.js";
import type { StudentFiles } from "./student-files.js";
import { compareTimes } from "./times.js";

const MAX_NESTING = 4;
/** What Canvas adds to a file that is submitted again: a number, and from the eighth time a UUID. */
const CANVAS_REPEAT = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)+$)/;
/** What a browser adds to a file that is downloaded again. */
const BROWSER_REPEAT = / ?\((\d+)\)(?=(\.\w+)+$)/;
/** Editors and mail programs add an ending of their own. */
const DISGUISED = /(\.(py|m?[jt]s))\.(txt|\2)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;

/** These may hold good work, which only the teacher can get at. */
const NOT_CODE: readonly [RegExp, string][] = [
  [OTHER_ARCHIVE, "a kind of archive that is not opened; submit a .zip"],
  [/\.ipynb$/i, "a notebook; save its code as a .py file, and submit that"],
  [/^(onlinetext|text|link)\.html$/, "text or a link, typed into the platform; submit the code"],
];

/** Whether a folder has the work that was asked for, in a form that can be run. */
export type WorkTest = (folder: string) => boolean;

/** A folder that works as it is stays as it is, since a change would make it another bot. */
export function needsRepair(folder: string, holdsWork: WorkTest, picked = ""): boolean {
  const files = listFiles(folder);
  const disguised = files.filter((file) => !existsSync(undisguised(file)));
  if (/\.zip(\/|$)/i.test(picked)) return true;
  if ([...byPlainName(files)].some(([plain, copies]) => kindOfFile(plain) && copies.length > 1))
    return true;
  if (!holdsWork(folder)) return disguised.length > 0 || files.some(isZip);
  return disguised.some((file) => isImported(stemOf(undisguised(file)), files));
}

/** It changes the folder, so that must be a copy of ours. */
export class Repair {
  #folder: string;
  /** What the teacher has picked, until it turns out to be a zip. */
  #picked?: string;
  /** By a file's path now, the path that the student gave it. */
  readonly #submittedAs = new Map<string, string>();
  readonly #passedOver: string[] = [];

  constructor(folder: string, picked?: string) {
    this.#folder = folder;
    this.#picked = picked;
  }

  /** Copies the files in. Of those with one name, the last is the latest. */
  gather(files: readonly Required<Piece>[], isCanvas: boolean): void {
    mkdirSync(this.#folder, { recursive: true });
    const byName = groupBy(files, ({ file }) => (isCanvas ? nameBeforeCanvas(file, files) : file));
    for (const [name, copies] of byName) {
      const named = copies.map(({ path, file }) => ({ path, file: join(this.#folder, file) }));
      const target = join(this.#folder, name);
      cpSync(this.#choose(named, target), target, { preserveTimestamps: true, dereference: true });
    }
  }

  async finish(holdsWork: WorkTest, allowance: Allowance): Promise<Partial<StudentFiles>> {
    for (let nesting = 0; ; nesting++) {
      this.#restoreNames();
      const all = listFiles(this.#folder).filter(isZip);
      const [, zip, inside] = /^(.*?\.zip)(?:\/(.*))?$/i.exec(this.#picked ?? "") ?? [];
      const match = all.find((path) => zip && endsIn(this.#submittedAs.get(path) ?? path, zip));
      // Beside the work itself, a zip is a backup or a model's weights.
      const zips = match ? [match] : holdsWork(this.#folder) ? [] : all;
      if (zips.length === 0) break;
      if (nesting === MAX_NESTING) {
        throw new InputError(
          `it has zips inside zips, more than ${MAX_NESTING} deep; use just one`,
        );
      }
      for (const path of zips) {
        const opened = await openInPlace(path, allowance);
        if (match) [this.#folder, this.#picked] = [opened, inside];
      }
    }
    const folder = innermost(this.#folder);
    const passedOver = this.#passedOver.map((path) =>
      pathFrom(folder, path).replace(/^(\.\.\/)+/, ""),
    );
    return { folder, passedOver, picked: this.#picked, submittedAs: this.#submittedAs };
  }

  /** `Bot.py.txt` and `Bot (1).py` become `Bot.py`. The later is the newer, or else has the higher number. */
  #restoreNames(): void {
    const number = (path: string): number => Number(BROWSER_REPEAT.exec(basename(path))?.[1] ?? 0);
    const time = (path: string): number[] => [statSync(path).mtimeMs];
    for (const [plain, copies] of byPlainName(listFiles(this.#folder))) {
      // `board (1).txt` and `board (2).txt` are more likely a series than two versions.
      const isSeries = copies.length > 1 && !kindOfFile(plain) && !/\.zip$/i.test(plain);
      if (isSeries || copies.every((path) => path === plain)) continue;
      copies.sort((a, b) => compareTimes(time(a), time(b)) || number(a) - number(b));
      const named = copies.map((path) => ({ path, file: this.#submittedAs.get(path) ?? path }));
      const chosen = this.#choose(named, plain);
      for (const path of copies) if (path !== chosen) rmSync(path);
      renameSync(chosen, plain);
    }
  }

  /** The path of the copy that is to become `target`: the teacher's choice, or else the last. */
  #choose(copies: readonly Required<Piece>[], target: string): string {
    const match = copies.findLast(({ file }) => this.#picked && endsIn(file, this.#picked));
    const chosen = match ?? copies[copies.length - 1];
    const others = copies.filter(
      (copy) => copy !== chosen && !haveSameBytes(copy.path, chosen.path),
    );
    this.#passedOver.push(
      ...others.map(({ file }) => (file === chosen.file ? `${file} (earlier)` : file)),
    );
    this.#submittedAs.set(target, chosen.file);
    return chosen.path;
  }
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

function byPlainName(files: readonly string[]): Map<string, string[]> {
  return groupBy(files, (path) => {
    const name = undisguised(basename(path));
    const isRepeat = BROWSER_REPEAT.test(name) && !isImported(stemOf(name), files);
    return join(dirname(path), isRepeat ? name.replace(BROWSER_REPEAT, "") : name);
  });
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

/** Returns the folder that takes its place. */
async function openInPlace(zip: string, allowance: Allowance): Promise<string> {
  const plain = join(dirname(zip), stemOf(zip));
  const folder = existsSync(plain) ? `${zip}.d` : plain;
  try {
    await unzipSubmission(zip, folder, allowance);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof DownloadTooLarge) throw error;
    throw new InputError(`${basename(zip)} cannot be used: ${error.message}`);
  }
  rmSync(zip);
  return folder;
}

/** The paths, from the folder, of the archives beside its code that may hold other code. */
export async function archivesBeside(folder: string): Promise<string[]> {
  const files = listFiles(folder);
  if (!files.some(kindOfFile)) return [];
  const archives: string[] = [];
  for (const path of files.filter((file) => isZip(file) || isOtherArchive(file))) {
    if (isImported(stemOf(path), files)) continue;
    const inside = isZip(path) ? await pathsInZip(path).catch(() => undefined) : undefined;
    if (inside?.some((file) => /\.zip$/i.test(file) || kindOfFile(file)) ?? true)
      archives.push(pathFrom(folder, path));
  }
  return archives;
}

export function isOtherArchive(path: string): boolean {
  return OTHER_ARCHIVE.test(path);
}

/** Whether any code among `files` imports or opens something of this name. */
export function isImported(stem: string, files: readonly string[]): boolean {
  return files
    .filter((file) => kindOfFile(undisguised(file)))
    .map((file) => summarize({ ...readSource(file), path: undisguised(file) }))
    .some(
      ({ modules, names }) =>
        modules.some((module) => module.split(".").includes(stem)) ||
        names.some((name) => name.startsWith(stem)),
    );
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
    if (name) throw new Undecided(`${name} is ${advice}`);
  }
  if (!files.every(isDocument)) return;
  throw new InputError(
    `no bot in its folder, which has ${basename(files[0])} but no code; submit the code too`,
  );
}
