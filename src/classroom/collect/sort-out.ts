/** Sorts folders and zips, as teachers get them, into students' uploads. */
import { basename, dirname, join, relative } from "node:path";
import { itemsIn, soleItemIn } from "../../bots/folders.js";
import { isFile, isFolder, isInside, isZip, kindOfFile, stemOf } from "../../bots/paths.js";
import { Allowance, pathsInZip, unzip } from "../../bots/unzip.js";
import { InputError } from "../../core/errors.js";
import { isSite } from "../../files/site-folder.js";
import { attempt } from "./attempt.js";
import { findPlatform, type Labelled, labelDownload, labelStudent } from "./labels.js";
import type { Platform } from "./platforms.js";
import { isOtherArchive, undisguised, type WorkTest } from "./repair.js";

const MAX_SUBMISSIONS = 500;
/** For each student, on average. */
const MOST_VERSIONS = 10;
const MAX_LEVELS = 8;

/** What was asked for, as far as it takes to tell a class's folder from a student's. */
export interface ExpectedWork {
  readonly holdsWork: WorkTest;
  /** With `likely`, it is enough that the folder holds no more than one piece of work. */
  isOneStudents(folder: string, likely: boolean): boolean | Promise<boolean>;
}

/** A file or folder on the disk, and where the teacher has it, which may be in a zip. */
export interface Input {
  readonly path: string;
  readonly origin: string;
}

/** What one student sent at one time. */
export interface Upload extends Labelled, Pick<Input, "origin"> {
  /** Why it could not be unpacked. */
  readonly fault?: string;
}

export class Sorter {
  readonly uploads: Upload[] = [];
  /** Files in a class's folder that are nobody's by their names. */
  readonly looseFiles: Input[] = [];
  /** By the path of a file that could not be unpacked, until it is found to be a student's. */
  readonly faults = new Map<string, string>();
  readonly allowance = new Allowance("download");
  readonly #expected: ExpectedWork;
  readonly #platforms: readonly Platform[];
  readonly #workFolder: string;
  #copies = 0;

  constructor(expected: ExpectedWork, platforms: readonly Platform[], workFolder: string) {
    this.#expected = expected;
    this.#platforms = platforms;
    this.#workFolder = workFolder;
  }

  /** What the command names may be one student's, or a class's below any number of folders. */
  async takeNamed(input: Input, named: readonly Input[]): Promise<void> {
    const oneOfSeveral = named.length > 1;
    const { value: opened, problem = "" } = await attempt(() => this.#open(input));
    if (!opened && !oneOfSeveral) throw new InputError(problem);
    if (!opened) {
      this.faults.set(input.path, problem);
      return this.#takeStudent(input, named.map(pathOf));
    }
    const isCopy = opened !== input;
    const inner = await this.#classBelow(opened, !oneOfSeveral || isCopy);
    if (inner) return this.#takeClass(inner);
    const mayBeStudents = oneOfSeveral || (isCopy && holdsCode(opened));
    const isStudents = await this.#expected.isOneStudents(opened.path, mayBeStudents);
    if (isStudents) this.#takeStudent(input, named.map(pathOf), opened.path);
    else await this.#takeClass(opened);
  }

  /** Takes what a platform has named, and returns the rest. */
  takeDownload(inputs: readonly Input[]): Input[] {
    const { attempts, rest } = labelDownload(inputs.map(pathOf), this.#platforms);
    for (const { label, pieces } of attempts) {
      const { path, origin } = inputs.find(({ path }) => path === pieces[0]?.path) ?? inputs[0];
      const isOwnFolder =
        pieces.length === 1 && isFolder(path) && label.account?.platform === "moodle";
      // A file's name changes with each upload, and the student's does not.
      const home = join(
        dirname(origin),
        `${label.name}_${label.account?.id}`.replace(/[\\/]/g, " "),
      );
      this.#add({ label, pieces, origin: isOwnFolder ? origin : home });
    }
    return inputs.filter(({ path }) => rest.includes(path));
  }

  newFolder(name: string): string {
    return join(this.#workFolder, `copy-${++this.#copies}`, basename(name));
  }

  /** A platform's download, or with `orAnyClass` any class's folder, that `input` is or only wraps. */
  async #classBelow(input: Input, orAnyClass: boolean, level = 0): Promise<Input | undefined> {
    if (findPlatform(itemsIn(input.path), this.#platforms)) return input;
    const sole = soleItemIn(input.path);
    if (level === MAX_LEVELS) return undefined;
    if (sole && isFolder(sole)) return this.#classBelow(below(input, sole), orAnyClass, level + 1);
    if (sole && isZip(sole) && orAnyClass && level < 2) {
      const { value: opened } = await attempt(() => this.#open(below(input, sole)));
      return opened && this.#classBelow(opened, orAnyClass, level + 1);
    }
    // On the disk, a class of one student is likelier than loose bots in a folder in a folder.
    const isOnDisk = input.path === input.origin;
    if (level === 0 || !orAnyClass || (isOnDisk && holdsCode(input))) return undefined;
    return (await this.#expected.isOneStudents(input.path, true)) ? undefined : input;
  }

  async #takeClass(folder: Input, level = 0): Promise<void> {
    const items = itemsIn(folder.path).filter((path) => !isSite(path));
    for (const input of this.takeDownload(items.map((path) => below(folder, path)))) {
      const { path } = input;
      const isWrapped = isZip(path) || isOtherArchive(path) || undisguised(path) !== path;
      if (isFolder(path) || this.faults.has(path) || (isFile(path) && isWrapped)) {
        const section = level < 2 ? await this.#downloadIn(input) : undefined;
        if (section) await this.#takeClass(section, level + 1);
        else this.#takeStudent(input, items, await this.#openIfUnpacked(input, items));
      } else this.looseFiles.push(input);
    }
  }

  /** A zip beside its own folder is opened now, to see whether the two are the same. */
  async #openIfUnpacked(input: Input, items: readonly string[]): Promise<string | undefined> {
    if (!items.includes(input.path.replace(/\.zip$/i, "")) || !isZip(input.path)) return undefined;
    return (await attempt(() => this.#open(input))).value?.path;
  }

  /** A teacher may keep each section's download in one folder. */
  async #downloadIn(input: Input): Promise<Input | undefined> {
    if (this.faults.has(input.path)) return undefined;
    // If it cannot be opened, it is taken for a student's, and its fault is reported as theirs.
    const { value } = await attempt(async () => {
      const mayBe = isZip(input.path)
        ? await this.#holdsDownload(input.path)
        : isFolder(input.path);
      return mayBe ? this.#classBelow(await this.#open(input), false) : undefined;
    });
    return value;
  }

  async #holdsDownload(zip: string): Promise<boolean> {
    const paths = (await pathsInZip(zip)).map((path) => path.split("/"));
    const level = (depth: number): string[] => [...new Set(paths.flatMap((at) => at[depth] || []))];
    return [0, 1].some((depth) => findPlatform(level(depth), this.#platforms));
  }

  #takeStudent({ path, origin }: Input, siblings: readonly string[], opened = path): void {
    this.#add({ label: labelStudent(path, siblings), origin, pieces: [{ path: opened }] });
  }

  #add(upload: Upload): void {
    const own = [...this.faults].filter(([at]) =>
      upload.pieces.some(({ path }) => isInside(path, at)),
    );
    for (const [at] of own) this.faults.delete(at);
    this.uploads.push({ ...upload, fault: own[0]?.[1] });
    checkCount(this.uploads.length / MOST_VERSIONS);
  }

  async #open(input: Input): Promise<Input> {
    if (!isZip(input.path)) return input;
    const path = this.newFolder(stemOf(input.path));
    for (const [file, fault] of await unzip(input.path, path, this.allowance)) {
      this.faults.set(file, fault);
    }
    return { path, origin: input.origin };
  }
}

export function checkCount(submissions: number): void {
  if (submissions <= MAX_SUBMISSIONS) return;
  throw new InputError(`the limit is ${MAX_SUBMISSIONS} bots or submissions`);
}

function holdsCode({ path }: Input): boolean {
  return itemsIn(path).some(kindOfFile);
}

function pathOf({ path }: Input): string {
  return path;
}

function below(folder: Input, path: string): Input {
  return { path, origin: join(folder.origin, relative(folder.path, path)) };
}
