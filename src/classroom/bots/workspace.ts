/** Tells one student's folder of bots from a class's. */
import { basename } from "node:path";
import { chooseEntryFile, holdsBot } from "../../bots/entry-file.js";
import type { EntryPattern } from "../../bots/entry-pattern.js";
import { itemsIn, listFiles, mayHold, readSource } from "../../bots/folders.js";
import { isBotsFolder, isFolder, isZip, mayBeBot } from "../../bots/paths.js";
import { botsAmong } from "../../bots/syntax.js";
import { isSite } from "../../files/site-folder.js";
import { attempt } from "../collect/attempt.js";
import { undisguised } from "../collect/repair.js";
import type { ExpectedWork } from "../collect/sort-out.js";

const OTHER_FOLDER = /^(games|tests?|utils|docs?|stats|imports|pyrat|src|dist|lib|examples)$/i;
/** A file of such a name stands for the folder that it is in. */
const MAIN_NAME = /^(bot|run)(\.\w+)?$/i;

export function holdsWork(folder: string, pattern?: EntryPattern): boolean {
  return mayHold(folder, (files) => holdsBot(files, pattern));
}

/** A folder with a bot is a student's, unless its name makes it a part of a workspace. */
export function mayBeStudents(folder: string): boolean {
  return !isBotsFolder(folder) && !OTHER_FOLDER.test(basename(folder));
}

export function expectBot(pattern?: EntryPattern): ExpectedWork {
  async function isOneStudents(folder: string, likely: boolean): Promise<boolean> {
    const items = itemsIn(folder).filter((path) => !isSite(path));
    const folders = items.filter((path) => isFolder(path) && holdsWork(path, pattern));
    const sources = items.filter((path) => !isFolder(path) && mayBeBot(undisguised(path)));
    const files = botsAmong(
      sources.map((path) => ({ ...readSource(path), path: undisguised(path) })),
    );
    const wanted = pattern?.matches(files) ?? [];
    const outside = folders.filter(mayBeStudents);
    if (wanted.length > 0) return outside.length === 0 && (likely || wanted.length === 1);
    const isWorkspace = items.some((path) => isBotsFolder(path) && isFolder(path));
    if (isWorkspace && outside.length <= 1 && (pattern || files.length === 0)) return true;

    const isMain = (path: string): boolean => MAIN_NAME.test(basename(path));
    if (files.length === 1 && isMain(files[0])) return !(await anyPlayable(folders));
    const zips = files.length === 0 ? items.filter(isZip) : [];
    const pieces = [...(pattern && likely ? [] : files), ...folders, ...zips];
    return pieces.length <= 1 && (likely || pieces.some(isMain));
  }

  return { holdsWork: (folder) => holdsWork(folder, pattern), isOneStudents };
}

async function anyPlayable(folders: readonly string[]): Promise<boolean> {
  for (const folder of folders) {
    if ((await attempt(() => chooseEntryFile(folder, listFiles(folder), {}))).value) return true;
  }
  return false;
}
