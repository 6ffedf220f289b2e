/** Lists and reads the files in a bot's folder. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../core/errors.js";
import { readFile } from "../files/files.js";
import type { PackedFile } from "./package.js";
import { isDocument, isFile, isFolder, pathFrom } from "./paths.js";
import { type Source, sourceOf } from "./syntax.js";

export const MAX_BOT_FILES = 2000;
export const MAX_BOT_MB = 32;
const TOO_LARGE = `it is past the limit of ${MAX_BOT_FILES} files or ${MAX_BOT_MB} MB; remove what it does not need`;

/** Folders that a workspace's imports name, and so not ones that merely wrap it. */
const NAMED_IN_IMPORTS = /^(players|utils)$/;
/**
 * What tools leave behind: it changes when the bot does not. A student's name may begin with a dot
 * too, but a platform then adds a blank or a number.
 */
export const LITTER =
  /^(\._.*|\.(?!.*( |_\d)).*|__pycache__|__MACOSX|node_modules|site-packages|Thumbs\.db|desktop\.ini|.*~)$/i;
/** What Python puts in a virtual environment. */
export const ENVIRONMENT_PART =
  /^(pyvenv\.cfg|bin|scripts|lib(64)?|include|share|etc|man|CACHEDIR\.TAG)$/i;

/** Some students make their project's own folder the environment, so only its parts are litter. */
function isLitter(path: string): boolean {
  const isEnvironment = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));
  if (LITTER.test(basename(path)) || existsSync(join(path, "conda-meta"))) return true;
  if (ENVIRONMENT_PART.test(basename(path)) && isEnvironment(dirname(path))) return true;
  return isEnvironment(path) && itemsIn(path).length === 0;
}

/** The paths in a folder, in order, without what tools leave there. */
export function itemsIn(folder: string): string[] {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !isLitter(path));
}

/** Every file in a folder, at any depth. Links are not followed, since one may lead anywhere. */
export function listFiles(folder: string, found: string[] = []): string[] {
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, item.name);
    if (isLitter(path)) continue;
    if (item.isDirectory()) listFiles(path, found);
    else if (item.isFile() && found.push(path) > MAX_BOT_FILES) throw new InputError(TOO_LARGE);
  }
  return found;
}

/** A folder that is too large, or unreadable, passes the test. Packing it will say what is wrong. */
export function mayHold(folder: string, test: (files: string[]) => boolean): boolean {
  try {
    return test(listFiles(folder));
  } catch {
    return true;
  }
}

/** The one item in a folder, not counting what is there to be read. */
export function soleItemIn(folder: string): string | undefined {
  const items = itemsIn(folder).filter(
    (path) => isFolder(path) || !(isDocument(path) || /^readme|\.md$/i.test(basename(path))),
  );
  return items.length === 1 ? items[0] : undefined;
}

/** The folder in which the student worked, below any that only wrap it. */
export function innermost(folder: string): string {
  const inner = soleItemIn(folder);
  const wraps = inner !== undefined && isFolder(inner) && !NAMED_IN_IMPORTS.test(basename(inner));
  return wraps ? innermost(inner) : folder;
}

export function haveSameBytes(path: string, other: string): boolean {
  return (
    statSync(path).size === statSync(other).size && readFileSync(path).equals(readFileSync(other))
  );
}

export function readSource(path: string): Source {
  // A named pipe would never end.
  if (!isFile(path)) return { path, text: "" };
  return sourceOf(path, () => readFile(path, ({ bytes }) => bytes));
}

export function readFiles(folder: string, paths: readonly string[]): PackedFile[] {
  const files = [...new Set(paths)];
  const size = files.reduce((sum, path) => sum + statSync(path).size, 0);
  if (files.length > MAX_BOT_FILES || size > MAX_BOT_MB * 2 ** 20) throw new InputError(TOO_LARGE);
  return files
    .map((path) => pathFrom(folder, path))
    .sort()
    .map((path) => ({ path, bytes: readFileSync(join(folder, path)) }));
}
