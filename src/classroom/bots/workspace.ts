/** Tells one student's folder of bots from a class's. */
import { basename } from "node:path";
import {
  findMainFile,
  holdsBot,
  isMainName,
  listFiles,
  looksLikeBot,
  mayBeBot,
  stemOf,
} from "../../bots/folders.js";
import { isSite } from "../../files/site-folder.js";
import { type Assignment, attempt } from "../collect/collect.js";
import { isFolder, isZip, itemsIn, undisguised } from "../collect/file-kinds.js";

/** Where the PyRat course keeps bots: today, in 2023, and before. */
const BOTS_ROOM = /^(players|programs|AIs)$/;
const OTHER_ROOM = /^(games|tests?|utils|docs?|stats|imports|pyrat|src|dist|lib|examples)$/i;

export function isBotsRoom(folder: string): boolean {
  return BOTS_ROOM.test(basename(folder));
}

/** `isWanted` says whether the file that `--entry` asks for is among some files. */
export function botAssignment(isWanted?: (files: readonly string[]) => boolean): Assignment {
  const holdsWork = (path: string): boolean => {
    if (!isWanted) return holdsBot(path);
    try {
      return isWanted(isFolder(path) ? listFiles(path) : [path]);
    } catch {
      // Too large, or unreadable: packing it will say so.
      return true;
    }
  };

  async function isOneStudents(folder: string, likely: boolean): Promise<boolean> {
    const items = itemsIn(folder).filter((path) => !isSite(path));
    const folders = items.filter((path) => isFolder(path) && holdsWork(path));
    const files = items.filter((path) => !isFolder(path) && isBotFile(path));
    const wanted = isWanted ? files.filter((file) => isWanted([undisguised(file)])) : [];
    const outside = folders.filter((path) => !isBotsRoom(path) && !OTHER_ROOM.test(basename(path)));
    if (wanted.length > 0) return outside.length === 0 && (likely || wanted.length === 1);
    const isWorkspace = items.some((path) => isBotsRoom(path) && isFolder(path));
    if (isWorkspace && outside.length <= 1 && (isWanted || files.length === 0)) return true;

    if (files.length === 1 && isMainName(stemOf(files[0]))) return !(await anyPlayable(folders));
    const zips = files.length === 0 ? items.filter(isZip) : [];
    const pieces = [...(isWanted && likely ? [] : files), ...folders, ...zips];
    return pieces.length <= 1 && (likely || pieces.some((path) => isMainName(basename(path))));
  }

  return { holdsWork, isOneStudents };
}

function isBotFile(path: string): boolean {
  return mayBeBot(undisguised(path)) && looksLikeBot(path);
}

async function anyPlayable(folders: readonly string[]): Promise<boolean> {
  for (const folder of folders) {
    if ((await attempt(() => findMainFile(folder, listFiles(folder)))).value) return true;
  }
  return false;
}
