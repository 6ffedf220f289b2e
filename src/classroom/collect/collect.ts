/** From the command's folders and zips to a folder for each student. */
import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { IsPrivate } from "../../bots/pack.js";
import { isFile, isFolder, isInside, isZip, stemOf } from "../../bots/paths.js";
import { Allowance } from "../../bots/unzip.js";
import { InputError, withinAsync } from "../../core/errors.js";
import { listNames } from "../../core/values/text.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import type { Roster } from "../roster/read-roster.js";
import { attempt, undecided } from "./attempt.js";
import { findPlatform, type Piece } from "./labels.js";
import { PLATFORMS, type Platform } from "./platforms.js";
import { archivesBeside, isImported, needsRepair, Repair } from "./repair.js";
import { checkCount, type ExpectedWork, type Input, Sorter, type Upload } from "./sort-out.js";
import type { StudentFiles } from "./student-files.js";
import {
  byStudent,
  filesOf,
  isBeside,
  isOrderKnown,
  type Version,
  versionsOf,
} from "./versions.js";

export interface Collection {
  readonly submissions: StudentFiles[];
  /** Files in a class's folder that are nobody's by their names. */
  readonly looseFiles: Input[];
  /** What was wrong in a zip, and in no student's part of it. */
  readonly faults: string[];
}

export interface CollectOptions {
  /** Picks out the command's own files, such as the database, which holds the seed. */
  readonly isPrivate: IsPrivate;
  /** For copies. */
  readonly workFolder: string;
  readonly roster?: Roster;
  /** How the download names its files, if no platform that we know made it. */
  readonly names?: Platform;
  /** The file or version that the teacher has picked for one student. */
  pickedFor?(submission: Pick<StudentFiles, "name" | "account">): string | undefined;
}

/** The operands that hold submissions: folders, zips, and the files of a platform. */
export function inputsAmong(operands: readonly string[], names?: Platform): string[] {
  const named = findPlatform(operands.filter(isFile), names ? [names] : PLATFORMS)?.items ?? [];
  return operands.filter(
    (operand) => isFolder(operand) || isZip(operand) || named.some(({ path }) => path === operand),
  );
}

export async function collectSubmissions(
  paths: readonly string[],
  expected: ExpectedWork,
  options: CollectOptions,
): Promise<Collection> {
  const { isPrivate, names, roster } = options;
  const collector = new Collector(expected, options);
  const { sorter } = collector;
  const inputs = paths.map((path) => ({ path: resolve(path), origin: resolve(path) }));
  // A class's own folder or zip may match a loose pattern too.
  const rest = names && inputs.length === 1 ? inputs : sorter.takeDownload(inputs);
  for (const input of rest) {
    await withinAsync(paths[inputs.indexOf(input)], () => sorter.takeNamed(input, rest));
  }
  const isOpen = ({ origin }: Pick<Input, "origin">): boolean => !isPrivate(origin);
  const uploads = sorter.uploads.filter(isOpen);
  if (names && !uploads.some(({ label }) => label.account)) {
    throw new InputError("--names matches no file or folder here; compare it with their names");
  }
  const students = byStudent(uploads, roster);
  checkCount(students.length);
  const submissions: StudentFiles[] = [];
  for (const own of students) submissions.push(await collector.chooseVersion(own));
  const looseFiles = sorter.looseFiles.filter(isOpen);
  return { submissions, looseFiles, faults: [...sorter.faults.values()] };
}

/** One file, zip or folder that is known to be one student's. */
export interface OneUpload {
  readonly path: string;
  /** The file in it that the teacher has picked. */
  readonly picked?: string;
}

export function withUpload<T>(
  { path, picked }: OneUpload,
  expected: ExpectedWork,
  use: (files: StudentFiles) => Promise<T>,
): Promise<T> {
  return withWorkFolder(async (workFolder) => {
    const options = { isPrivate: () => false, pickedFor: () => picked, workFolder };
    const collector = new Collector(expected, options);
    const file = basename(path).replace(/^\.+/, "") || "upload";
    const label = { name: stemOf(file), late: false };
    return use(await collector.chooseVersion([{ label, origin: path, pieces: [{ path, file }] }]));
  });
}

class Collector {
  readonly sorter: Sorter;
  readonly #expected: ExpectedWork;
  readonly #options: CollectOptions;

  constructor(expected: ExpectedWork, options: CollectOptions) {
    this.#expected = expected;
    this.#options = { ...options, workFolder: realpathSync(options.workFolder) };
    const platforms = options.names ? [options.names] : PLATFORMS;
    this.sorter = new Sorter(expected, platforms, this.#options.workFolder);
  }

  /** Of one student's uploads, the teacher's choice, or else the latest that holds the work. */
  async chooseVersion(uploads: readonly Upload[]): Promise<StudentFiles> {
    const versions = await versionsOf(uploads);
    const pieces = uploads.flatMap((upload) => upload.pieces.map(({ path }) => path));
    const wanted = this.#options.pickedFor?.(versions[0].label)?.replaceAll("\\", "/");
    if (versions.length === 1) return { ...(await this.#open(versions[0], wanted)), pieces };

    const chosen = versions.find(({ title }) => `${wanted}/`.startsWith(`${title}/`));
    const picked = chosen ? wanted?.slice(chosen.title.length + 1) || undefined : wanted;
    const titles = versions.map(({ title }) => title);
    const opened = new Map<Version, StudentFiles>();
    for (const version of chosen ? [chosen] : versions) {
      opened.set(version, await this.#open(withHelpers(version, versions), picked));
      if (this.#holdsWork(opened.get(version))) break;
    }
    const all = [...opened];
    const [version, submission] = all.find(([, one]) => this.#holdsWork(one)) ?? all[0];
    if (!chosen && !isOrderKnown(versions)) {
      const reason = `it is not clear which of ${titles.join(" and ")} counts`;
      return { ...submission, pieces, passedOver: titles, ...undecided(reason) };
    }
    const others = titles.filter((title) => title !== version.title);
    return {
      ...submission,
      pieces,
      version: version.title,
      marked: version.title,
      passedOver: [...others, ...(submission.passedOver ?? [])],
      unsure:
        chosen || version === versions[0]
          ? submission.unsure
          : `${titles[0]} is later, but lacks the work`,
    };
  }

  #holdsWork(submission?: StudentFiles): boolean {
    return submission?.problem === undefined && this.#expected.holdsWork(submission?.folder ?? "");
  }

  async #open({ label, origin, pieces, fault }: Upload, picked?: string): Promise<StudentFiles> {
    const { date: _, ...known } = { ...label, origin, pieces: [], folder: origin, copied: false };
    // A platform makes its own zip, so a fault in that is not the student's.
    if (fault) return { ...known, ...(label.account ? undecided(fault) : { problem: fault }) };
    if (pieces.length === 0) return { ...known, ...undecided("it has no file; see the platform") };
    const isCanvas = label.account?.platform === "canvas";
    const { value, ...trouble } = await attempt(() => this.#prepare(pieces, isCanvas, picked));
    if (!value?.folder) return { ...known, ...trouble };
    const { value: archives = [] } = await attempt(() => archivesBeside(value.folder ?? ""));
    const passedOver = [...(value.passedOver ?? []), ...archives];
    const unsure =
      archives.length > 0 && !picked ? `${listNames(archives)} was not opened` : undefined;
    return { ...known, picked, ...value, passedOver, unsure };
  }

  async #prepare(
    pieces: readonly Piece[],
    isCanvas: boolean,
    picked?: string,
  ): Promise<Partial<StudentFiles>> {
    const { holdsWork } = this.#expected;
    const sole = pieces.length === 1 && isFolder(pieces[0].path) ? pieces[0].path : undefined;
    const isOurs = sole !== undefined && isInside(this.#options.workFolder, sole);
    if (sole && !isOurs && !needsRepair(sole, holdsWork, picked))
      return { folder: realpathSync(sole) };
    const repair = new Repair(isOurs ? sole : this.sorter.newFolder("submission"), picked);
    if (!isOurs) repair.gather(filesOf(pieces), isCanvas);
    const allowance = new Allowance("submission", this.sorter.allowance);
    return { ...(await repair.finish(holdsWork, allowance)), copied: true };
  }
}

/** Some platforms call each upload an attempt, so a bot's helper may be in another than the bot. */
function withHelpers(version: Version, versions: readonly Version[]): Version {
  if (version.label.date === undefined || version.fault) return version;
  const own = filesOf(version.pieces);
  const helpers = versions
    .filter((other) => isBeside(version)(other) && !other.fault)
    .flatMap(({ pieces }) => filesOf(pieces))
    .filter(({ file }, at, all) => all.findIndex((other) => other.file === file) === at)
    .filter(({ file }) => !own.some((other) => other.file === file))
    .filter(({ file }) =>
      isImported(
        stemOf(file),
        own.map(({ path }) => path),
      ),
    );
  return { ...version, pieces: [...helpers, ...version.pieces] };
}
