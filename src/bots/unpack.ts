/** Writes a package's files out, to be run. */
import { existsSync, linkSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError, quote } from "../core/errors.js";
import type { BotPackage, PackedFile, Start } from "./package.js";
import { isFolder, isInside } from "./paths.js";

export const FIRST_LINE_BYTES = 256;

export interface Unpacked extends Start {
  /** Where the bot is to run. */
  readonly cwd: string;
}

/** Where the files lie once they are unpacked in `home`. */
export function folderOf(bot: BotPackage, home: string): string {
  return pathIn(join(home, "files"), bot.folder ?? "submission");
}

/** The words that name the bot's own files become whole paths. */
export function unpack(bot: BotPackage, home: string): Unpacked {
  const folder = folderOf(bot, home);
  writeFiles(folder, bot.files);
  const isOwn = (word: string): boolean =>
    bot.files.some(({ path }) => path === word) || bot.kind === "script" || bot.kind === "python";
  const words = [bot.main, ...bot.args];
  const [main, ...args] = words.map((word) => (isOwn(word) ? pathIn(folder, word) : word));
  const start = dirname(pathIn(folder, words.find(isOwn) ?? "program"));
  return { main, args, cwd: workingFolder(start, bot.folder ? dirname(folder) : folder) };
}

/** Each may be a program, and a zip or a disk may have lost the permission that said so. */
export function writeFiles(folder: string, files: readonly PackedFile[]): void {
  mkdirSync(folder, { recursive: true });
  for (const { path, bytes } of files) {
    const target = pathIn(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, runnable(Buffer.from(bytes)), { mode: 0o755 });
  }
}

/**
 * An editor runs a workspace from its top, and a notebook from a folder below. So that the paths of
 * both work, the bot runs in a folder of links: to all that is in `start`, and then in each one above.
 */
function workingFolder(start: string, top: string): string {
  if (start === top) return top;
  const links = join(dirname(start), ".working-folder");
  mkdirSync(links);
  for (let folder = start; isInside(top, folder); folder = dirname(folder)) {
    for (const name of readdirSync(folder)) {
      const [target, link] = [join(folder, name), join(links, name)];
      if (target === links || existsSync(link)) continue;
      // Windows lets anyone make these two kinds of link.
      if (isFolder(target)) symlinkSync(target, link, "junction");
      else linkSync(target, link);
    }
  }
  return links;
}

/** The system would take the carriage return for a part of the interpreter's name. */
export function isWindowsScript(bytes: Buffer): boolean {
  return /^#![^\n]*\r\n/.test(bytes.toString("latin1", 0, FIRST_LINE_BYTES));
}

function runnable(bytes: Buffer): Buffer {
  if (!isWindowsScript(bytes)) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** A package may come from another machine, so its paths are not taken on trust. */
function pathIn(folder: string, path: string): string {
  const target = resolve(folder, path);
  if (isInside(folder, target)) return target;
  throw new InputError(`its file ${quote(path)} lies outside its folder`);
}
