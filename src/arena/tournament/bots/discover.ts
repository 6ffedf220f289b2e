/** Turns the command's operands into bots: built-ins, commands, files, and folders of those. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { CatalogueEntry } from "../../../catalogue/entry.js";
import { InputError } from "../../../core/errors.js";
import { findBot, isFile, kindOfFile } from "../../hosting/loading/bot-source.js";
import { isSite } from "../site/site-folder.js";
import {
  holdsBot,
  isLitter,
  isMainName,
  isProgram,
  looksLikeBot,
  mayBeBot,
  stemOf,
} from "./folders.js";
import { findImports, folderAround, type Imports, isInside } from "./imports.js";
import { packBuiltIn, packCommand, packFolder, packLooseFile } from "./pack.js";
import { type Parcel, pathFrom } from "./parcel.js";

const MAX_BOTS = 500;

export interface Submission {
  /** The name that it would like. Another bot may have the same. */
  readonly name: string;
  readonly origin: string;
  /** Its file or folder, if it has one. */
  readonly path?: string;
  /** The files that a bot with no folder of its own imports. */
  readonly imports?: readonly string[];
  /** Either a parcel, or why none could be made. */
  readonly parcel?: Parcel;
  readonly problem?: string;
}

export interface Discovery {
  readonly submissions: readonly Submission[];
  /** Files in a class's folder that are neither a bot nor a part of one. */
  readonly strays: readonly string[];
}

/** `database` is an absolute path. Origins start from its folder, so both can move together. */
export function discoverBots(
  entry: CatalogueEntry,
  operands: readonly string[],
  database: string,
): Promise<Discovery> {
  return new Search(entry, database).run(operands);
}

class Search {
  readonly #entry: CatalogueEntry;
  readonly #database: string;
  readonly #strays: string[] = [];

  constructor(entry: CatalogueEntry, database: string) {
    this.#entry = entry;
    this.#database = database;
  }

  async run(operands: readonly string[]): Promise<Discovery> {
    const isClass = (operand: string): boolean => !this.#isBuiltIn(operand) && isFolder(operand);
    const severalFolders = operands.filter(isClass).length > 1;
    const submissions: Submission[] = [];
    for (const operand of operands) {
      if (!isClass(operand)) submissions.push(await this.#single(operand));
      else submissions.push(...(await this.#folderOperand(operand, severalFolders)));
      checkCount(submissions.length);
    }
    return { submissions, strays: this.#strays };
  }

  #isBuiltIn(operand: string): boolean {
    return Object.hasOwn(this.#entry.bots, operand.toLowerCase());
  }

  async #single(operand: string): Promise<Submission> {
    if (this.#isBuiltIn(operand)) {
      const id = operand.toLowerCase();
      return { name: id, origin: id, parcel: packBuiltIn(id) };
    }
    if (isFile(operand) && (kindOfFile(operand) || isProgram(operand))) {
      return this.#looseFile(operand, await importsOf(operand));
    }
    const source = operand.startsWith("cmd:") ? findBot(this.#entry, operand) : undefined;
    if (source?.kind === "command") {
      return {
        name: source.name,
        origin: operand,
        ...(await attempt(() => packCommand(source.argv))),
      };
    }
    const builtIns = Object.keys(this.#entry.bots).join(", ");
    throw new InputError(
      `${operand}: ${existsSync(operand) ? "not a bot" : "no such file or folder"}; name a folder, a .ts, .js, .mjs or .py file, cmd:PROGRAM, or one of ${builtIns}`,
    );
  }

  /** A named folder is a class's, unless it holds one bot, called bot or run, or is one of many. */
  async #folderOperand(folder: string, oneOfSeveral: boolean): Promise<Submission[]> {
    const straysBefore = this.#strays.length;
    const members = await this.#classFolder(folder);
    const bots = members.filter(
      ({ parcel, path = "" }) => parcel && (!isFile(path) || looksLikeBot(path)),
    );
    const isStudents = oneOfSeveral || bots.some(({ name }) => isMainName(name));
    if (isStudents && bots.length <= 1) {
      this.#strays.length = straysBefore;
      return [await this.#studentFolder(folder)];
    }
    if (members.length > 0) return members;
    throw new InputError(
      `${folder}: no bots here; add .ts, .js, .mjs or .py files, or a folder for each student`,
    );
  }

  async #classFolder(folder: string): Promise<Submission[]> {
    const paths = readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => !isLitter(path) && !isSite(path) && !this.#isPrivate(resolve(path)));
    const loose = paths.filter((path) => isFile(path) && (mayBeBot(path) || isProgram(path)));
    checkCount(loose.length + paths.filter(isFolder).length);
    const imports = new Map<string, Imports>();
    for (const path of loose) imports.set(path, await importsOf(path));
    const imported = [...imports.values()].flatMap(({ files }) => files.slice(1));

    const members: Submission[] = [];
    for (const path of paths) {
      const own = imports.get(path);
      const real = existsSync(path) ? realpathSync(path) : path;
      const isHelper = imported.some((file) => isInside(real, file)) && !holdsBot(real);
      if (isHelper) continue;
      if (own) members.push(await this.#looseFile(path, own));
      else if (isFolder(path)) members.push(await this.#studentFolder(path));
      else this.#strays.push(path);
    }
    return members;
  }

  async #looseFile(given: string, imports: Imports): Promise<Submission> {
    const path = realpathSync(given);
    const packed = await attempt(() => packLooseFile(path, imports));
    return {
      name: stemOf(given),
      origin: this.#originOf(given),
      path,
      imports: imports.files,
      ...packed,
    };
  }

  async #studentFolder(given: string): Promise<Submission> {
    const path = realpathSync(given);
    const packed = await attempt(() => packFolder(path, (file) => this.#isPrivate(file)));
    return { name: basename(resolve(given)), origin: this.#originOf(given), path, ...packed };
  }

  #originOf(path: string): string {
    return `./${pathFrom(dirname(this.#database), resolve(path))}`;
  }

  /** The database holds the seed. Its journal and its lock lie beside it. */
  #isPrivate(path: string): boolean {
    return path === this.#database || path.startsWith(`${this.#database}-`);
  }
}

function importsOf(file: string): Promise<Imports> {
  const path = realpathSync(file);
  return findImports(path, folderAround(path));
}

/** One student's unreadable files are that bot's problem, and not the class's. */
async function attempt(
  pack: () => Parcel | Promise<Parcel>,
): Promise<Pick<Submission, "parcel" | "problem">> {
  try {
    return { parcel: await pack() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) return { problem: `its files cannot be read (${code})` };
    throw error;
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function checkCount(bots: number): void {
  if (bots > MAX_BOTS) throw new InputError(`a tournament takes at most ${MAX_BOTS} bots`);
}
