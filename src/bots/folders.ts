/** What is in a student's folder, and which file of it is the bot. */
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { InputError } from "../core/errors.js";
import { IS_WINDOWS } from "../runner/process/windows.js";
import { kindOfFile } from "./bot-source.js";
import { findImports, readSource } from "./imports.js";
import { MAX_BOT_FILES, pathFrom, tooLarge } from "./parcel.js";

/** What tools leave behind: it changes when the bot does not. */
const LITTER =
  /^(\..*|__pycache__|__MACOSX|node_modules|site-packages|Thumbs\.db|desktop\.ini|.*~)$/i;
const NEVER_A_BOT = /^(__init__\.py|test_.*\.py|.*\.(d|test|spec)\.m?[jt]s)$/i;
const MAIN_NAME = "bot";
const PROGRAM_NAME = "run";
/** By preference. */
const WINDOWS_PROGRAM_NAMES = ["run.exe", "run.cmd", "run.bat"];
const MOST_NAMES_SHOWN = 4;
export const SEVERAL_FILES = "several files could be the bot";

export function isLitterName(name: string): boolean {
  return LITTER.test(name);
}

export function isLitter(path: string): boolean {
  const isEnvironment = ["pyvenv.cfg", "conda-meta"].some((sign) => existsSync(join(path, sign)));
  return isLitterName(basename(path)) || isEnvironment;
}

/** Whether a file of this stem stands for the folder that it is in. */
export function isMainName(stem: string): boolean {
  return [MAIN_NAME, PROGRAM_NAME].includes(stem.toLowerCase());
}

export function mayBeBot(path: string): boolean {
  return kindOfFile(path) !== undefined && !NEVER_A_BOT.test(basename(path));
}

/** By its text alone, so that a bot with a syntax error still counts as one. */
export function looksLikeBot(path: string): boolean {
  const source = readSource(path);
  const isClass = /\bclass\b/.test(source) && /\b(turn|preprocessing)\s*\(/.test(source);
  const isPolicy = /\bgridarena\.policy\b/.test(source) && /\bdef\s+act\s*\(/.test(source);
  // PyRat's older bots are functions.
  return isClass || isPolicy || /^def\s+turn\s*\(/m.test(source);
}

/** Some disks mark every file as executable, so its first bytes must agree. */
export function isProgram(path: string): boolean {
  // Windows marks no file so, and goes by the name.
  if (WINDOWS_PROGRAM_NAMES.includes(basename(path).toLowerCase())) return true;
  if (IS_WINDOWS) return extname(path).toLowerCase() === ".exe";
  if ((statSync(path).mode & 0o100) === 0) return false;
  const start = Buffer.alloc(4);
  const file = openSync(path, "r");
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  // A script's "#!", or a program for Linux or macOS.
  return /^(2321|7f454c46|cffaedfe|cafebabe)/.test(start.toString("hex"));
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** Every file in a folder, at any depth. Links are not followed: one may lead to a rival's files. */
export function listFiles(folder: string, found: string[] = []): string[] {
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, item.name);
    if (isLitter(path)) continue;
    if (item.isDirectory()) listFiles(path, found);
    else if (item.isFile() && found.push(path) > MAX_BOT_FILES) throw tooLarge();
  }
  return found;
}

/** Whether a file is a bot, or a folder has one. If it cannot be read, that should be reported. */
export function holdsBot(path: string): boolean {
  try {
    const files = statSync(path).isDirectory() ? listFiles(path) : [path];
    return files.some((file) =>
      mayBeBot(file) ? looksLikeBot(file) : basename(file) === PROGRAM_NAME || isProgram(file),
    );
  } catch {
    return true;
  }
}

export async function findMainFile(
  folder: string,
  files: readonly string[],
  student = basename(folder),
): Promise<string> {
  const sources = files.filter((file) => mayBeBot(file) && !isCompiledFrom(files, file));
  const bots = sources.filter(looksLikeBot);
  const program = findRunFile(folder, files, (IS_WINDOWS ? bots : sources).length > 0);
  if (program) return program;

  const named = (among: readonly string[], stem: string): string[] =>
    among.filter((file) => stemOf(file).toLowerCase() === stem.toLowerCase());
  const shortlist = [
    named(sources, MAIN_NAME).filter((file) => dirname(file) === folder),
    named(bots, MAIN_NAME),
    named(bots, student),
    await withoutImported(bots, folder),
    sources,
  ].find(({ length }) => length > 0);

  if (shortlist?.length === 1) return shortlist[0];
  if (!shortlist) {
    throw new InputError(
      `no bot in its folder; add a .ts, .js, .mjs or .py file, or a program named ${PROGRAM_NAME}`,
    );
  }
  const names = shortlist.map((file) => pathFrom(folder, file)).sort();
  const shown = [
    ...names.slice(0, MOST_NAMES_SHOWN),
    ...(names.length > MOST_NAMES_SHOWN ? ["..."] : []),
  ];
  throw new InputError(
    `${SEVERAL_FILES} (${shown.join(", ")}); name just one of them bot${extname(names[0])}`,
  );
}

/** A folder may have one for each system. Beside a bot, a lone run.bat is only its author's shortcut. */
function findRunFile(
  folder: string,
  files: readonly string[],
  hasBot: boolean,
): string | undefined {
  const own = files.filter((file) => dirname(file) === folder);
  const plain = own.find((file) => basename(file) === PROGRAM_NAME);
  if (hasBot && !plain) return undefined;
  const [forWindows] = WINDOWS_PROGRAM_NAMES.flatMap((name) =>
    own.filter((file) => basename(file).toLowerCase() === name),
  );
  if (IS_WINDOWS) return forWindows ?? plain;
  if (plain || !forWindows) return plain;
  throw new InputError(
    `${basename(forWindows)} runs only on Windows; add a program named ${PROGRAM_NAME} for this system`,
  );
}

function isCompiledFrom(files: readonly string[], file: string): boolean {
  return file.endsWith(".js") && files.includes(file.replace(/js$/, "ts"));
}

/** A bot that another builds on is a part of that other. */
export async function withoutImported(bots: readonly string[], folder: string): Promise<string[]> {
  if (bots.length < 2) return [...bots];
  const imported = new Set<string>();
  for (const bot of bots) {
    const { files } = await findImports(bot, folder);
    for (const file of files) if (file !== bot) imported.add(file);
  }
  return bots.filter((bot) => !imported.has(bot));
}
