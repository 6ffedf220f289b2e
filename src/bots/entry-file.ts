/** Chooses the file to play among those of a student's folder. */
import { statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { InputError } from "../core/errors.js";
import { listNames } from "../core/values/text.js";
import type { EntryPattern } from "./entry-pattern.js";
import { haveSameBytes, readSource } from "./folders.js";
import { findImports } from "./imports.js";
import {
  isBotsFolder,
  isCourseExample,
  isDocument,
  isProgram,
  mayBeBot,
  pathFrom,
  stemOf,
  WINDOWS_RUN_FILES,
} from "./paths.js";
import { botsAmong } from "./syntax.js";

export const SEVERAL_FILES = "several files could be the bot";
/** Where a workspace keeps scripts, which are often named after the bot that they try. */
const SCRIPTS_FOLDER = /^(games|tests?)$/;

const LONGEST_MISNAMED = 100_000;

/** It cannot be told what the student meant, so only a person can decide. */
export class Undecided extends InputError {
  readonly candidates: readonly string[];

  constructor(reason: string, candidates: readonly string[] = []) {
    super(reason);
    this.candidates = candidates;
  }
}

export interface EntryHints {
  /** A file that a person has picked. */
  readonly main?: string;
  readonly pattern?: EntryPattern;
  /** A bot may be named after its author. */
  readonly student?: string;
}

type Preference = (file: string) => boolean;

export function botFiles(files: readonly string[]): string[] {
  return botsAmong(files.filter(mayBeBot).map(readSource));
}

/** Whether any of the files is a bot; with a pattern, the one that is asked for. */
export function holdsBot(files: readonly string[], pattern?: EntryPattern): boolean {
  if (pattern) return matchesOf(pattern, files).length > 0;
  return files.some(
    (file) => basename(file) === "run" || isProgram(file) || botFiles([file]).length > 0,
  );
}

export async function chooseEntryFile(
  folder: string,
  files: readonly string[],
  hints: EntryHints,
): Promise<string> {
  const { main, pattern } = hints;
  if (main) return main;
  const candidates = pattern ? matchesOf(pattern, files) : files.filter(mayBeBot);
  const program = pattern ? undefined : findRunFile(folder, files);
  if (program) return program;
  const named = (paths: readonly string[]): string[] =>
    paths.map((path) => pathFrom(folder, path)).sort();
  if (candidates.length === 0)
    throw noEntryFile(named(pattern ? botFiles(files) : misnamedBots(files)), pattern);
  if (candidates.length === 1) return candidates[0];

  const preferred = preferences(folder, files, hints).reduce(narrow, candidates);
  const imported = new Set<string>();
  for (const file of preferred) {
    for (const path of (await findImports(file, folder)).slice(1)) imported.add(path);
  }
  // A bot that another builds on is a part of that other.
  const left = narrow(preferred, (file) => !imported.has(file));
  if (left.length === 1) return left[0];
  throw new Undecided(
    pattern
      ? `several files match ${pattern.text} (${listNames(named(left))}); keep that name for one`
      : `${SEVERAL_FILES} (${listNames(named(left))}); name just one of them bot${extname(left[0])}`,
    named(left),
  );
}

/** A preference counts only if some file meets it. */
function narrow(files: string[], isPreferred: Preference): string[] {
  return files.some(isPreferred) ? files.filter(isPreferred) : files;
}

/** The most important first. */
function preferences(
  folder: string,
  files: readonly string[],
  { pattern, student = basename(folder) }: EntryHints,
): Preference[] {
  const bots = botFiles(files);
  const isBot: Preference = (file) => bots.includes(file);
  const isNotCompiled: Preference = (file) => !isCompiled(file, files);
  if (pattern) {
    const isWithBots: Preference = (file) => isBotsFolder(dirname(file));
    return [isNotCompiled, isBot, (file) => pattern.isPlainMatch(file), isWithBots];
  }
  const isNamed = (file: string, name: string): boolean =>
    stemOf(file).toLowerCase() === name.toLowerCase();
  return [
    isNotCompiled,
    (file) => isNamed(file, "bot") && dirname(file) === folder,
    isBot,
    (file) => isNamed(file, "bot"),
    (file) => isNamed(file, student),
  ];
}

/** The bots that might have been played in place of `code`, which is the entry file and its imports. */
export function otherBots(
  files: readonly string[],
  code: readonly string[],
  pattern?: EntryPattern,
): string[] {
  const bots = botFiles(files);
  return (pattern ? matchesOf(pattern, files) : bots)
    .filter((file) => bots.includes(file) && !code.includes(file))
    .filter((file) => !isCompiled(file, files) && !haveSameBytes(file, code[0]));
}

function isCompiled(file: string, files: readonly string[]): boolean {
  return file.endsWith(".js") && files.includes(file.replace(/js$/, "ts"));
}

function matchesOf(pattern: EntryPattern, files: readonly string[]): string[] {
  return pattern.matches(
    files.filter((file) => !SCRIPTS_FOLDER.test(basename(dirname(file))) || holdsBot([file])),
  );
}

/** Files such as `Bot.txt`, which would be a bot under another name. */
function misnamedBots(files: readonly string[]): string[] {
  return files.filter((path) => {
    const text =
      statSync(path).size < LONGEST_MISNAMED && !isDocument(path) ? readSource(path).text : "";
    return botsAmong([".py", ".ts"].map((ending) => ({ path: path + ending, text }))).length > 0;
  });
}

function noEntryFile(bots: readonly string[], pattern?: EntryPattern): InputError {
  if (!pattern) {
    const reason = "no bot in its folder; add a .ts, .js, .mjs or .py file, or a program named run";
    if (bots.length === 0) return new InputError(reason);
    return new Undecided(
      `${listNames(bots)} may be the bot; give it a name such as bot.py or bot.ts`,
      bots,
    );
  }
  const found = bots.length > 0 ? ` (there is ${listNames(bots)})` : "";
  const reason = `no file is named ${pattern.text}${found}; give the bot's file that name`;
  return bots.every(isCourseExample) ? new InputError(reason) : new Undecided(reason, bots);
}

/** A folder may have one for each system. Beside a bot, a lone run.bat is only its author's shortcut. */
function findRunFile(folder: string, files: readonly string[]): string | undefined {
  const own = files.filter((file) => dirname(file) === folder);
  const plain = own.find((file) => basename(file) === "run");
  const [forWindows] = WINDOWS_RUN_FILES.flatMap((name) =>
    own.filter((file) => basename(file).toLowerCase() === name),
  );
  if (process.platform === "win32") {
    return plain || botFiles(files).length === 0 ? (forWindows ?? plain) : undefined;
  }
  if (plain || !forWindows || files.some(mayBeBot)) return plain;
  throw new InputError(
    `${basename(forWindows)} runs only on Windows; add a program named run for this system`,
  );
}
