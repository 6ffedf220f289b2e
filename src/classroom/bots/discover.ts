/** Turns the command's operands into bots: those that it names, and those of a class. */

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { holdsBot } from "../../bots/entry-file.js";
import { findBots, isBuiltIn } from "../../bots/find-bots.js";
import { findData, findImports, folderAround } from "../../bots/imports.js";
import { type IsPrivate, packInPlace } from "../../bots/pack.js";
import * as paths from "../../bots/paths.js";
import type { Submission } from "../../bots/submission.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { compareText, listNames } from "../../core/values/text.js";
import { attempt } from "../collect/attempt.js";
import {
  type Collection,
  type CollectOptions,
  collectSubmissions,
  inputsAmong,
} from "../collect/collect.js";
import type { LeftOut } from "../collect/roll-call.js";
import { checkCount, type Input } from "../collect/sort-out.js";
import type { StudentFiles } from "../collect/student-files.js";
import { isCodeOrData, ownersOf } from "./loose-files.js";
import { expectedWorkOf, readSubmission, type StudentWork, type Wanted } from "./student-bot.js";
import { holdsWork } from "./workspace.js";

export interface StudentBot
  extends Submission,
    StudentWork,
    Pick<StudentFiles, "account" | "late"> {
  /** Its own files and folders, which no other bot may take. */
  readonly owned: readonly string[];
}

export interface Discovery extends LeftOut {
  readonly submissions: readonly StudentBot[];
}

export interface Search extends CollectOptions, Wanted {
  readonly entry: CatalogueEntry;
  /** Origins start from this folder, the database's, so that both can move together. */
  readonly home: string;
  /** The user trusts the bots, so they may use each other's files. */
  readonly trusted?: boolean;
  /** The marks are for a class, so a bot beside those that are named is a classmate's. */
  readonly isForClass?: boolean;
}

export async function discoverBots(
  search: Search,
  operands: readonly string[],
): Promise<Discovery> {
  const inputs = inputsAmong(operands, search.names).filter(
    (operand) => !isBuiltIn(search.entry, operand),
  );
  const collection = await collectSubmissions(inputs, expectedWorkOf(search), search);
  const { bots, ...leftOut } = await botsIn(search, collection);
  if (inputs.length > 0 && bots.length === 0) {
    throw new InputError(
      `${inputs[0]}: no bots here; add .ts, .js, .mjs or .py files, or a folder for each student`,
    );
  }

  const found: StudentBot[] = [];
  for (const operand of operands) {
    if (operand === inputs[0]) found.push(...bots.splice(0));
    else if (!inputs.includes(operand)) found.push(...(await namedBots(search, operand)));
    checkCount(found.length);
  }
  const submissions: StudentBot[] = [];
  for (const bot of found) submissions.push(await withFiles(search, bot, found));
  return { submissions, ...leftOut, faults: collection.faults };
}

/** A file or folder that a loose bot uses, and that has no bot in it, is a part of that bot. */
async function botsIn(
  search: Search,
  { submissions, looseFiles: loose }: Collection,
): Promise<{ bots: StudentBot[]; strays: Input[]; parts: Input[] }> {
  const playable = loose.filter(
    ({ path }) => paths.isFile(path) && (paths.mayBeBot(path) || paths.isProgram(path)),
  );
  checkCount(submissions.length + playable.length);
  const used: string[] = [];
  for (const { path } of playable) used.push(...(await filesUsedBy(realPath(path))));
  const isUsed = (path: string): boolean =>
    used.some((file) => paths.isInside(realPath(path), file));

  const bots: StudentBot[] = [];
  const parts: Input[] = [];
  for (const submission of submissions) {
    const { pieces, folder, origin, account } = submission;
    if (!account && pieces.every(isUsed) && !holdsWork(folder))
      parts.push({ path: folder, origin });
    else bots.push(await studentBot(search, submission));
  }
  for (const { path, origin } of playable) {
    if (isUsed(path) && !holdsBot([path])) parts.push({ path, origin });
    else bots.push(...(await namedBots(search, path, origin)));
  }
  const strays = loose.filter((file) => !playable.includes(file) && !isUsed(file.path));
  return {
    bots: bots.sort((a, b) => compareText(a.origin, b.origin)),
    strays,
    parts,
  };
}

async function filesUsedBy(main: string): Promise<string[]> {
  const code = await findImports(main, folderAround(main));
  const { value: data = [] } = await attempt(() => findData(code, folderAround(main), () => false));
  return [...code, ...data].filter((file) => file !== main);
}

/** `origin` is where the user has the file, if that is in a zip. */
async function namedBots(search: Search, operand: string, origin?: string): Promise<StudentBot[]> {
  const bots = await findBots(search.entry, operand);
  return bots.map(({ name, spec, source }) => {
    if (source.kind === "built-in") return { name, source, origin: name, owned: [] };
    if (!source.inPlace || spec.startsWith("cmd:"))
      return { name, source, origin: spec, owned: [] };
    const where = whereFrom(search.home, origin ?? resolve(spec));
    return { name, source, ...where, owned: [realPath(source.main)] };
  });
}

/** A bot takes no file of the teacher's, and none of another bot, unless both lie in a workspace. */
async function withFiles(
  search: Search,
  bot: StudentBot,
  all: readonly StudentBot[],
): Promise<StudentBot> {
  const { name, origin, source: found, owned } = bot;
  if (!found?.inPlace) return bot;
  const others = (owned.length > 0 ? all.flatMap((other) => other.owned) : []).filter(
    (path) => !owned.includes(path) && !paths.isBotsFolder(dirname(path)),
  );
  const isClassmates = classmatesTest(
    owned,
    (owner) => search.isForClass || others.includes(owner),
  );
  // A student who checks their own bot has nothing to hide from it.
  const isOwn =
    !search.isForClass && all.every((it) => it === bot || it.source?.kind === "built-in");
  const withheld = new Set<string>();
  const isPrivate: IsPrivate = (path) => {
    if (search.isPrivate(path) || isPartOfTests(search, path)) return true;
    if (search.trusted || isOwn || owned.includes(path)) return false;
    if (others.some((other) => paths.isInside(other, path))) return true;
    const isWithheld = isClassmates(path) || !isCodeOrData(path);
    if (isWithheld) withheld.add(basename(path));
    return isWithheld;
  };
  const { value: source, ...trouble } = await attempt(() =>
    packInPlace({ name, spec: origin, source: found }, isPrivate),
  );
  // One file with several options is meant to be alike.
  const code = bot.parent && !found.options ? source?.files.map(({ path }) => path) : undefined;
  const isUnsure = source && withheld.size > 0;
  const lacked = `it names ${listNames([...withheld])}, which a bot gets only in a folder of its own`;
  return { ...bot, source, ...trouble, code, unsure: isUnsure ? lacked : undefined };
}

/** Picks out the files of other submissions, by their own names or those of their folders. */
function classmatesTest(owned: readonly string[], isClassmate: IsPrivate): IsPrivate {
  if (owned.length === 0) return () => false;
  const home = folderAround(owned[0]);
  // A folder may hold a thousand files of data, so it is judged once.
  const known = new Map<string, boolean>();
  return function isClassmates(path): boolean {
    if (path === home || !paths.isInside(home, path)) return false;
    if (!known.has(path)) {
      const owners = ownersOf(path);
      const isOthers = !owners.some((it) => owned.includes(it)) && owners.some(isClassmate);
      known.set(path, isOthers || isClassmates(dirname(path)));
    }
    return known.get(path) === true;
  };
}

function isPartOfTests({ goals }: Search, path: string): boolean {
  return (goals?.tests ?? []).some((goal) => goal.paths.includes(path));
}

async function studentBot(search: Search, submission: StudentFiles): Promise<StudentBot> {
  const { name, account, late, pieces } = submission;
  const where = whereFrom(search.home, submission.origin);
  const known = { name, account, late, ...where, owned: pieces.map(realPath) };
  return { ...known, ...(await readSubmission(submission, search, search.isPrivate)) };
}

function whereFrom(home: string, origin: string): Pick<Submission, "origin" | "parent"> {
  return { origin: `./${paths.pathFrom(home, origin)}`, parent: dirname(origin) };
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
