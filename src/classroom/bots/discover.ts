/** Turns the command's operands into bots: those that it names, and those of a class. */

import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { holdsBot, matchesOf } from "../../bots/entry-file.js";
import type { EntryPattern } from "../../bots/entry-pattern.js";
import { findBots, isBuiltIn } from "../../bots/find-bots.js";
import { innermost, listFiles, readFiles } from "../../bots/folders.js";
import { findData, findImports, folderAround } from "../../bots/imports.js";
import { type IsPrivate, packFolder, packInPlace } from "../../bots/pack.js";
import * as paths from "../../bots/paths.js";
import type { Submission } from "../../bots/submission.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import { InputError } from "../../core/errors.js";
import { compareText } from "../../core/values/text.js";
import {
  attempt,
  type Collection,
  type CollectOptions,
  checkCount,
  collectHandIns,
  type Place,
  placesAmong,
} from "../collect/collect.js";
import type { HandIn, Selection } from "../collect/hand-in.js";
import { checkHasCode } from "../collect/mend.js";
import type { LeftOut } from "../collect/roll-call.js";
import type { Goals } from "../scheme/read-goals.js";
import { modulesAssignment, type Work } from "../tests/find-modules.js";
import { botAssignment, holdsWork } from "./workspace.js";

export interface StudentBot extends Submission, Selection, Pick<HandIn, "account" | "late"> {
  /** A choice that was made among its files. */
  readonly note?: string;
  /** The paths, in its package, of the code that runs. */
  readonly code?: readonly string[];
  /** All its files, if the scheme has tests. */
  readonly work?: Work;
  /** Its own files and folders, which no other bot may take. */
  readonly owned: readonly string[];
}

export interface Discovery extends LeftOut {
  readonly submissions: readonly StudentBot[];
}

export interface Search extends CollectOptions {
  readonly entry: CatalogueEntry;
  readonly pattern?: EntryPattern;
  /** Origins start from this folder, the database's, so that both can move together. */
  readonly home: string;
  /** The user trusts the bots, so they may use each other's files. */
  readonly trusted?: boolean;
  /** What a scheme asks for, if that may be more than a bot, or none. */
  readonly goals?: Pick<Goals, "tests" | "hasGames">;
  /** The file that the teacher has picked for one student. It comes before `pattern`. */
  entryFor?(handIn: Pick<HandIn, "name" | "account">): string | undefined;
}

export async function discoverBots(
  search: Search,
  operands: readonly string[],
): Promise<Discovery> {
  const places = placesAmong(operands).filter((operand) => !isBuiltIn(search.entry, operand));
  const { goals, pattern } = search;
  const assignment =
    goals?.hasGames === false ? modulesAssignment(goals.tests) : botAssignment(pattern);
  const collection = await collectHandIns(places, assignment, search);
  const { bots, strays } = await botsIn(search, collection);
  if (places.length > 0 && bots.length === 0) {
    throw new InputError(
      `${places[0]}: no bots here; add .ts, .js, .mjs or .py files, or a folder for each student`,
    );
  }

  const found: StudentBot[] = [];
  for (const operand of operands) {
    if (operand === places[0]) found.push(...bots.splice(0));
    else if (!places.includes(operand)) found.push(...(await namedBots(search, operand)));
    checkCount(found.length);
  }
  const submissions: StudentBot[] = [];
  for (const bot of found) submissions.push(await withFiles(search, bot, found));
  return { submissions, strays, faults: collection.faults };
}

/** A file or folder that a loose bot uses, and that has no bot in it, is a part of that bot. */
async function botsIn(
  search: Search,
  { handIns, looseFiles: loose }: Collection,
): Promise<{ bots: StudentBot[]; strays: Place[] }> {
  const playable = loose.filter(
    ({ path }) => paths.isFile(path) && (paths.mayBeBot(path) || paths.isProgram(path)),
  );
  checkCount(handIns.length + playable.length);
  const used: string[] = [];
  for (const { path } of playable) used.push(...(await filesUsedBy(realPath(path))));
  const isUsed = (path: string): boolean =>
    used.some((file) => paths.isInside(realPath(path), file));

  const bots: StudentBot[] = [];
  for (const handIn of handIns) {
    const isPart = handIn.pieces.every(isUsed) && !holdsWork(handIn.folder);
    if (!isPart) bots.push(await studentBot(search, handIn));
  }
  for (const { path, origin } of playable) {
    const isPart = isUsed(path) && !holdsBot([path]);
    if (!isPart) bots.push(...(await namedBots(search, path, origin)));
  }
  const strays = loose.filter((file) => !playable.includes(file) && !isUsed(file.path));
  return {
    bots: bots.sort((a, b) => compareText(a.origin, b.origin)),
    strays,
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

/** A bot takes no file of another, unless both lie in a workspace, which has one author. */
async function withFiles(
  search: Search,
  bot: StudentBot,
  all: readonly StudentBot[],
): Promise<StudentBot> {
  const { name, origin, source: found, owned } = bot;
  if (!found?.inPlace) return bot;
  const others = (search.trusted ? [] : all.flatMap((other) => other.owned)).filter(
    (path) => !owned.includes(path) && !paths.isBotsFolder(dirname(path)),
  );
  const isPrivate: IsPrivate = (path) =>
    search.isPrivate(path) ||
    (owned.length > 0 && others.some((other) => paths.isInside(other, path)));
  const { value: source, problem } = await attempt(() =>
    packInPlace({ name, spec: origin, source: found }, isPrivate),
  );
  // One file with several options is meant to be alike.
  const code = bot.parent && !found.options ? source?.files.map(({ path }) => path) : undefined;
  return { ...bot, source, problem, code };
}

async function studentBot(search: Search, handIn: HandIn): Promise<StudentBot> {
  const { name, account, late, pieces } = handIn;
  const where = whereFrom(search.home, handIn.origin);
  const known = { name, account, late, ...where, owned: pieces.map(realPath) };
  if (handIn.problem !== undefined) return { ...known, problem: handIn.problem };
  const tested = search.goals?.tests.length ? await attempt(() => readWork(search, handIn)) : {};
  const work = tested.value;
  if (search.goals?.hasGames === false)
    return { ...known, work, note: handIn.note, problem: tested.problem };
  const { value, problem } = await attempt(() => packHandIn(search, handIn));
  const note = [handIn.note, value?.note].filter(Boolean).join("; ") || undefined;
  return { ...known, ...value, work, note, problem };
}

function readWork({ isPrivate, entryFor }: Search, handIn: HandIn): Work {
  const files = listFiles(handIn.folder).filter((path) => !isPrivate(path));
  checkHasCode(files);
  const needed = files.filter((file) => !paths.isDocument(file));
  return { files: readFiles(handIn.folder, needed), entry: entryFor?.(handIn) };
}

async function packHandIn(
  { pattern, isPrivate }: Search,
  handIn: HandIn,
): Promise<Pick<StudentBot, "source" | "note" | "code">> {
  const folder = pattern ? innermost(handIn.folder) : handIn.folder;
  const files = listFiles(folder).filter((path) => !isPrivate(path));
  checkHasCode(files);
  // A workspace's notebooks and reports may weigh far more than its code.
  const needed = files.filter((file) => !(pattern || handIn.copied) || !paths.isDocument(file));
  const { source, code } = await packFolder(folder, { pattern, student: handIn.name }, needed);
  const matches = pattern ? matchesOf(pattern, files).length : 0;
  const note = `of the ${matches} files that match ${pattern?.text}, ${source.main} is played`;
  return { source, code, note: matches > 1 ? note : undefined };
}

function whereFrom(home: string, origin: string): Pick<Submission, "origin" | "parent"> {
  return { origin: `./${paths.pathFrom(home, origin)}`, parent: dirname(origin) };
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
