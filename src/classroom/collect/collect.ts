/** Sorts folders and zips, as teachers get them, into a folder for each student. */
import { realpathSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { innermost, itemsIn, soleItemIn } from "../../bots/folders.js";
import type { IsPrivate } from "../../bots/pack.js";
import { isFile, isFolder, isInside, isZip, kindOfFile, stemOf } from "../../bots/paths.js";
import { Allowance, DownloadTooLarge, pathsInZip, unzip } from "../../bots/unzip.js";
import { InputError } from "../../core/errors.js";
import { isSite } from "../../files/site-folder.js";
import type { HandIn } from "./hand-in.js";
import { gather, mend, needsMending, type Piece, undisguised, type WorkTest } from "./mend.js";
import { type Label, labelExport, labelStudent, type PlatformLabel } from "./platforms.js";

export const MAX_HAND_INS = 500;
const MAX_LEVELS = 8;

/** What was asked for, as far as it takes to tell a class's folder from a student's. */
export interface Assignment {
  readonly holdsWork: WorkTest;
  /** With `likely`, it is enough that the folder holds no more than one piece of work. */
  isOneStudents(folder: string, likely: boolean): boolean | Promise<boolean>;
}

/** A file or folder on the disk, and where the teacher has it, which may be in a zip. */
export interface Place {
  readonly path: string;
  readonly origin: string;
}

export interface Collection {
  readonly handIns: HandIn[];
  /** Files in a class's folder that are nobody's by their names. */
  readonly looseFiles: Place[];
  /** What was wrong in a zip, and in no student's part of it. */
  readonly faults: string[];
}

export interface CollectOptions {
  /** Picks out the command's own files, such as the database, which holds the seed. */
  readonly isPrivate: IsPrivate;
  /** For copies. */
  readonly workFolder: string;
}

/** The operands that hold submissions: folders, zips, and the files of a platform. */
export function placesAmong(operands: readonly string[]): string[] {
  const exported = labelExport(operands.filter(isFile));
  return operands.filter((path) => isFolder(path) || isZip(path) || exported.has(path));
}

export async function collectHandIns(
  paths: readonly string[],
  assignment: Assignment,
  { isPrivate, workFolder }: CollectOptions,
): Promise<Collection> {
  const collector = new Collector(assignment, realpathSync(workFolder));
  const places = paths.map((path) => ({ path: resolve(path), origin: resolve(path) }));
  const rest = await collector.takeExport(places);
  for (const place of rest) {
    await collector.takeNamed(place, rest).catch((error) => {
      const given = paths[places.indexOf(place)];
      throw error instanceof InputError ? new InputError(`${given}: ${error.message}`) : error;
    });
  }
  const isOpen = ({ origin }: Pick<Place, "origin">): boolean => !isPrivate(origin);
  return {
    handIns: collector.handIns.filter(isOpen),
    looseFiles: collector.looseFiles.filter(isOpen),
    faults: [...collector.faults.values()],
  };
}

class Collector {
  readonly handIns: HandIn[] = [];
  readonly looseFiles: Place[] = [];
  /** By the path of a file that could not be unpacked, until it is found to be a student's. */
  readonly faults = new Map<string, string>();
  readonly #assignment: Assignment;
  readonly #workFolder: string;
  readonly #allowance = new Allowance("download");
  #copies = 0;

  constructor(assignment: Assignment, workFolder: string) {
    this.#assignment = assignment;
    this.#workFolder = workFolder;
  }

  /** What the command names may be one student's, or a class's below any number of folders. */
  async takeNamed(place: Place, named: readonly Place[]): Promise<void> {
    const oneOfSeveral = named.length > 1;
    const label = labelStudent(place.path, named.map(pathOf));
    const { value: opened, problem = "" } = await attempt(() => this.#open(place));
    if (!opened && !oneOfSeveral) throw new InputError(problem);
    if (!opened) {
      this.faults.set(place.path, problem);
      return this.#takeStudent(label, place.origin, [place]);
    }
    const isCopy = opened !== place;
    const inner = await this.#classBelow(opened, !oneOfSeveral || isCopy);
    if (inner) return this.#takeClass(inner);
    const mayBeStudents = oneOfSeveral || (isCopy && holdsCode(opened));
    const isStudents = await this.#assignment.isOneStudents(opened.path, mayBeStudents);
    return isStudents ? this.#takeStudent(label, place.origin, [opened]) : this.#takeClass(opened);
  }

  /** Takes what a platform has named, and returns the rest. */
  async takeExport(places: readonly Place[]): Promise<Place[]> {
    const labels = labelExport(places.map(pathOf));
    const students = new Map<string, (Place & PlatformLabel)[]>();
    for (const place of places) {
      const label = labels.get(place.path);
      if (!label) continue;
      const key = JSON.stringify([label.account.platform, label.account.id, label.name]);
      students.set(key, [...(students.get(key) ?? []), { ...place, ...label }]);
    }
    for (const pieces of students.values()) {
      pieces.sort((a, b) => a.upload - b.upload);
      const { name, account, origin } = pieces[pieces.length - 1];
      const isOneFolder = pieces.length === 1 && isFolder(pieces[0].path);
      // A file's name changes with each upload, and the student's does not.
      const home = isOneFolder ? origin : join(origin, "..", `${name}_${account.id}`);
      await this.#takeStudent(
        { name, account, late: pieces.some(({ late }) => late) },
        home,
        pieces,
      );
    }
    return places.filter(({ path }) => !labels.has(path));
  }

  /** A platform's export, or with `orAnyClass` any class's folder, that `place` is or only wraps. */
  async #classBelow(place: Place, orAnyClass: boolean, level = 0): Promise<Place | undefined> {
    if (labelExport(itemsIn(place.path)).size > 0) return place;
    const sole = soleItemIn(place.path);
    if (level === MAX_LEVELS) return undefined;
    if (sole && isFolder(sole)) return this.#classBelow(below(place, sole), orAnyClass, level + 1);
    if (sole && isZip(sole) && orAnyClass && level < 2) {
      const { value: opened } = await attempt(() => this.#open(below(place, sole)));
      return opened && this.#classBelow(opened, orAnyClass, level + 1);
    }
    // On the disk, a class of one student is likelier than loose bots in a folder in a folder.
    const isOnDisk = place.path === place.origin;
    if (level === 0 || !orAnyClass || (isOnDisk && holdsCode(place))) return undefined;
    return (await this.#assignment.isOneStudents(place.path, true)) ? undefined : place;
  }

  async #takeClass(folder: Place, level = 0): Promise<void> {
    const items = itemsIn(folder.path).filter((path) => !isSite(path));
    for (const place of await this.takeExport(items.map((path) => below(folder, path)))) {
      const { path, origin } = place;
      const isUnpacked = isZip(path) && items.includes(path.slice(0, -".zip".length));
      const isWrapped = !isUnpacked && (isZip(path) || undisguised(path) !== path);
      if (!isFolder(path) && !isWrapped && !this.faults.has(path)) {
        this.looseFiles.push(place);
        continue;
      }
      const section = level < 2 ? await this.#exportIn(place, isUnpacked) : undefined;
      if (section) await this.#takeClass(section, level + 1);
      else await this.#takeStudent(labelStudent(path, items), origin, [place]);
    }
  }

  /** A teacher may keep each section's download in one folder. */
  async #exportIn(place: Place, isUnpacked: boolean): Promise<Place | undefined> {
    if (isUnpacked || this.faults.has(place.path)) return undefined;
    // If it cannot be opened, it is taken for a student's, and its fault is reported as theirs.
    const { value } = await attempt(async () => {
      const isExport = isZip(place.path) ? await holdsExport(place.path) : isFolder(place.path);
      return isExport ? this.#classBelow(await this.#open(place), false) : undefined;
    });
    return value;
  }

  async #takeStudent(label: Label, origin: string, pieces: readonly Piece[]): Promise<void> {
    checkCount(this.handIns.length + 1);
    const { value, problem } = await attempt(() => this.#folderOf(label, pieces));
    const { folder = origin, note } = value ?? {};
    const copied = isInside(this.#workFolder, folder);
    const paths = pieces.map(pathOf);
    this.handIns.push({ ...label, origin, pieces: paths, folder, copied, note, problem });
  }

  async #folderOf(
    label: Label,
    pieces: readonly Piece[],
  ): Promise<Pick<HandIn, "folder" | "note">> {
    const { holdsWork } = this.#assignment;
    const own = [...this.faults].filter(([at]) => pieces.some(({ path }) => isInside(path, at)));
    for (const [at] of own) this.faults.delete(at);
    if (own.length > 0) throw new InputError(own[0][1]);
    const [{ path }] = pieces;
    const isOneFolder = pieces.length === 1 && isFolder(path);
    const isOurs = isInside(this.#workFolder, path);
    if (isOneFolder && !isOurs && !needsMending(path, holdsWork))
      return { folder: realpathSync(path) };
    const folder = isOneFolder && isOurs ? path : this.#newFolder("hand-in");
    const fromCanvas = label.account?.platform === "canvas";
    const note = folder === path ? undefined : gather(pieces, folder, fromCanvas);
    await mend(folder, holdsWork, new Allowance("submission", this.#allowance));
    return { folder: innermost(folder), note };
  }

  async #open(place: Place): Promise<Place> {
    if (!isZip(place.path)) return place;
    const path = this.#newFolder(stemOf(place.path));
    for (const [file, fault] of await unzip(place.path, path, this.#allowance)) {
      this.faults.set(file, fault);
    }
    return { path, origin: place.origin };
  }

  #newFolder(name: string): string {
    return join(this.#workFolder, `copy-${++this.#copies}`, basename(name));
  }
}

async function holdsExport(zip: string): Promise<boolean> {
  const paths = await pathsInZip(zip);
  const level = (depth: number): string[] => paths.flatMap((path) => path.split("/")[depth] || []);
  return [0, 1].some((depth) => labelExport(level(depth)).size > 0);
}

function holdsCode({ path }: Place): boolean {
  return itemsIn(path).some(kindOfFile);
}

function pathOf({ path }: Piece): string {
  return path;
}

function below(folder: Place, path: string): Place {
  return { path, origin: join(folder.origin, relative(folder.path, path)) };
}

export function checkCount(handIns: number): void {
  if (handIns > MAX_HAND_INS) throw new InputError(`the limit is ${MAX_HAND_INS} bots or hand-ins`);
}

/** One student's unreadable files are that student's problem, and not the class's. */
export async function attempt<T>(
  work: () => T | Promise<T>,
): Promise<{ value?: T; problem?: string }> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof DownloadTooLarge) throw error;
    if (error instanceof InputError) return { problem: error.message };
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall && code !== "ENOSPC") return { problem: `its files cannot be read (${code})` };
    throw error;
  }
}
