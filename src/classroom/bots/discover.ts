/** Turns the command's operands into bots: built-ins, commands, files, and students' hand-ins. */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { splitOptions } from "../../bots/bot-options.js";
import { expandBot, findBot, isFile, kindOfFile } from "../../bots/bot-source.js";
import {
  findMainFile,
  holdsBot,
  isProgram,
  listFiles,
  mayBeBot,
  stemOf,
} from "../../bots/folders.js";
import { findImports, folderAround, type Imports, isInside } from "../../bots/imports.js";
import { packBuiltIn, packCommand, packFolder, packLooseFile } from "../../bots/pack.js";
import { pathFrom, sealParcel } from "../../bots/parcel.js";
import type { Submission } from "../../bots/submission.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { compareText } from "../../core/values/text.js";
import {
  attempt,
  type Collection,
  checkCount,
  collectHandIns,
  type Place,
} from "../collect/collect.js";
import { adviceOn, isDocument, isFolder, isZip } from "../collect/file-kinds.js";
import type { HandIn, Selection } from "../collect/hand-in.js";
import { innermost } from "../collect/mend.js";
import { labelExport } from "../collect/platforms.js";
import type { Choice, EntryPattern } from "./entry-pattern.js";
import { botAssignment } from "./workspace.js";

export interface StudentBot extends Submission, Selection, Pick<HandIn, "account" | "late"> {
  /** A choice that was made among its files. */
  readonly note?: string;
  /** The paths, in its parcel, of the code that runs. */
  readonly code?: readonly string[];
}

export interface Discovery {
  readonly submissions: readonly StudentBot[];
  /** Files in a class's folder that are neither a bot nor a part of one. */
  readonly strays: readonly string[];
  /** What was wrong in a zip, and in no student's part of it. */
  readonly faults: readonly string[];
}

export interface Search {
  readonly entry: CatalogueEntry;
  readonly pattern?: EntryPattern;
  /** Origins start from this folder, the database's, so that both can move together. */
  readonly home: string;
  /** Whether a file or folder is the command's own, such as the database, which holds the seed. */
  isPrivate(path: string): boolean;
  readonly workFolder: string;
}

export async function discoverBots(
  search: Search,
  operands: readonly string[],
): Promise<Discovery> {
  const { entry, pattern, workFolder } = search;
  const exported = labelExport(operands.filter(isFile));
  const places = operands.filter(
    (operand) =>
      !isBuiltIn(entry, operand) && (isFolder(operand) || isZip(operand) || exported.has(operand)),
  );
  const assignment = botAssignment(pattern && ((files) => pattern.matchesAny(files)));
  const collection = await collectHandIns(places, assignment, workFolder);
  const { bots, strays } = await botsIn(search, collection);
  if (places.length > 0 && bots.length === 0) throw noBotsIn(places[0]);

  const submissions: StudentBot[] = [];
  for (const operand of operands) {
    if (operand === places[0]) submissions.push(...bots.splice(0));
    else if (!places.includes(operand)) submissions.push(...(await namedBots(search, operand)));
    checkCount(submissions.length);
  }
  return { submissions, strays, faults: collection.faults };
}

/** A file or folder that a loose bot imports, and that has no bot in it, is a part of that bot. */
async function botsIn(
  search: Search,
  { handIns, looseFiles }: Collection,
): Promise<{ bots: StudentBot[]; strays: string[] }> {
  const isOpen = ({ origin }: Pick<Place, "origin">): boolean => !search.isPrivate(origin);
  const loose = looseFiles.filter(isOpen);
  const playable = loose.filter(mayPlayAlone);
  checkCount(handIns.length + playable.length);
  const imports = new Map<Place, Imports>();
  for (const file of playable) imports.set(file, await importsOf(file.path));
  const imported = [...imports.values()].flatMap(({ files }) => files.slice(1));
  const isHelper = (path: string): boolean => {
    const real = existsSync(path) ? realpathSync(path) : path;
    return imported.some((file) => isInside(real, file)) && !holdsBot(real);
  };

  const bots: StudentBot[] = [];
  for (const handIn of handIns.filter(isOpen)) {
    if (!isHelper(handIn.folder)) bots.push(await studentBot(search, handIn));
  }
  for (const [file, own] of imports) {
    if (!isHelper(file.path)) bots.push(await looseBot(search, file, own));
  }
  const strays = loose.filter((file) => !imports.has(file) && !isHelper(file.path));
  return {
    bots: bots.sort((a, b) => compareText(a.origin, b.origin)),
    strays: strays.map(({ origin }) => relative(".", origin)),
  };
}

function isBuiltIn({ bots }: CatalogueEntry, operand: string): boolean {
  return Object.hasOwn(bots, operand.toLowerCase());
}

function mayPlayAlone({ path }: Place): boolean {
  return isFile(path) && (mayBeBot(path) || isProgram(path));
}

function noBotsIn(operand: string): InputError {
  return new InputError(
    `${operand}: no bots here; add .ts, .js, .mjs or .py files, or a folder for each student`,
  );
}

/** As `--bot` takes them: with a list of options, one operand is several bots. */
export async function namedBots(
  search: Pick<Search, "entry" | "home">,
  operand: string,
): Promise<StudentBot[]> {
  const [plain, settings] = splitOptions(operand);
  const variants =
    settings.length > 0 && !existsSync(operand) ? expandBot(search.entry, operand) : [];
  if (!variants[0]?.source.options) return [await singleBot(search, operand)];
  const bot = await singleBot(search, plain);
  return variants.map(({ spec, source: { name, options } }) => ({
    ...bot,
    name,
    origin: bot.origin + spec.slice(plain.length),
    parcel: bot.parcel && sealParcel({ ...bot.parcel, options }),
    // They are meant to be alike.
    code: undefined,
  }));
}

/** A built-in, a command or a file. */
async function singleBot(
  search: Pick<Search, "entry" | "home">,
  operand: string,
): Promise<StudentBot> {
  const { entry } = search;
  if (isBuiltIn(entry, operand)) {
    const id = operand.toLowerCase();
    return { name: id, origin: id, parcel: packBuiltIn(id) };
  }
  if (isFile(operand) && (kindOfFile(operand) || isProgram(operand))) {
    return looseBot(search, { path: operand, origin: resolve(operand) }, await importsOf(operand));
  }
  const source = operand.startsWith("cmd:") ? findBot(entry, operand) : undefined;
  if (source?.kind === "command") {
    const { value: parcel, problem } = await attempt(() => packCommand(source.argv));
    return { name: source.name, origin: operand, parcel, problem };
  }
  const builtIns = Object.keys(entry.bots).join(", ");
  throw new InputError(
    `${operand}: ${existsSync(operand) ? "not a bot" : "no such file or folder"}; name a folder, a zip, a .ts, .js, .mjs or .py file, cmd:PROGRAM, or one of ${builtIns}`,
  );
}

async function looseBot(
  { home }: Pick<Search, "home">,
  file: Place,
  imports: Imports,
): Promise<StudentBot> {
  const path = realpathSync(file.path);
  const { value: parcel, problem } = await attempt(() => packLooseFile(path, imports));
  const name = stemOf(file.origin);
  const code = parcel?.files.map((packed) => packed.path);
  return {
    name,
    ...whereFrom(home, file.origin),
    path,
    imports: imports.files,
    code,
    parcel,
    problem,
  };
}

async function studentBot(search: Search, handIn: HandIn): Promise<StudentBot> {
  const { name, account, late, folder } = handIn;
  const known = { name, account, late, ...whereFrom(search.home, handIn.origin), path: folder };
  if (handIn.problem !== undefined) return { ...known, problem: handIn.problem };
  const { value, problem } = await attempt(() => packHandIn(search, handIn));
  const note = [handIn.note, value?.note].filter(Boolean).join("; ") || undefined;
  return { ...known, ...value, note, problem };
}

async function packHandIn(
  { pattern, isPrivate }: Search,
  handIn: HandIn,
): Promise<Pick<StudentBot, "parcel" | "note" | "code">> {
  const folder = pattern ? innermost(handIn.folder) : handIn.folder;
  const files = listFiles(folder).filter((path) => !isPrivate(path));
  const advice = files.some((file) => kindOfFile(file) || isProgram(file))
    ? undefined
    : (adviceOn(files) ?? onlyDocuments(files));
  if (advice) throw new InputError(advice);
  const { main, note }: Choice = (await pattern?.choose(folder, files)) ?? {
    main: await findMainFile(folder, files, handIn.name),
  };
  // A workspace's notebooks and reports may weigh far more than its code.
  const needed = pattern || handIn.copied ? files.filter((file) => !isDocument(file)) : files;
  const imports = await findImports(main, folder);
  // What a program of its own runs cannot be told.
  const code = (kindOfFile(main) ? imports.files : needed).map((file) => pathFrom(folder, file));
  return { parcel: packFolder(folder, needed, imports), note, code };
}

function onlyDocuments(files: readonly string[]): string | undefined {
  if (!files.every(isDocument)) return undefined;
  return `no bot in its folder, which has ${basename(files[0])} but no code; hand in the code too`;
}

function whereFrom(home: string, origin: string): Pick<Submission, "origin" | "parent"> {
  return { origin: `./${pathFrom(home, origin)}`, parent: dirname(origin) };
}

function importsOf(file: string): Promise<Imports> {
  const path = realpathSync(file);
  return findImports(path, folderAround(path));
}
