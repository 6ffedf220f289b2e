/** What a file in a hand-in is, by its name. */
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isFile } from "../../bots/bot-source.js";
import { isLitter } from "../../bots/folders.js";

const DOCUMENT = /\.(pdf|docx?|odt|rtf|pptx?|odp|ipynb|html?|mp4|mov|mkv|avi|webm)$/i;
/** Editors and mail programs add an ending of their own. */
const DISGUISED = /(\.(py|m?[jt]s))\.(txt|\2)$/i;

/** For a person to read or watch. No program needs it. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && isFile(path);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** `Bot.py.txt` as `Bot.py`. */
export function undisguised(path: string): string {
  return path.replace(DISGUISED, "$1");
}

/** The paths in a folder, in order, without what tools leave there. */
export function itemsIn(folder: string): string[] {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !isLitter(path));
}

/** The one item in a folder, not counting what is there to be read. */
export function soleItemIn(folder: string): string | undefined {
  const items = itemsIn(folder).filter(
    (path) => isFolder(path) || !(isDocument(path) || /^readme|\.md$/i.test(basename(path))),
  );
  return items.length === 1 ? items[0] : undefined;
}

/** What a student did hand in, if it was no code, and what to do about it. */
export function adviceOn(files: readonly string[]): string | undefined {
  const first = (pattern: RegExp): string | undefined =>
    files.map((file) => basename(file)).find((name) => pattern.test(name));
  const archive = first(/\.(rar|7z|tar|tgz|gz|bz2|xz)$/i);
  const notebook = first(/\.ipynb$/i);
  if (files.length === 0) return "the hand-in is empty; hand in the code's files";
  if (archive) return `${archive} is a kind of archive that is not opened; hand in a .zip`;
  if (notebook) return `${notebook} is a notebook; save its code as a .py file, and hand that in`;
  if (first(/^(onlinetext|text|link)\.html$/)) {
    return "it is text or a link, typed into the platform; hand in the code's files";
  }
  return undefined;
}
