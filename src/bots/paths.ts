/** What a path is: by its name, or by a look at the disk. */
import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { basename, extname, isAbsolute, relative, sep } from "node:path";

const DOCUMENT = /\.(pdf|docx?|odt|rtf|pptx?|odp|ipynb|html?|mp4|mov|mkv|avi|webm)$/i;
const NEVER_A_BOT = /^(__init__\.py|test_.*\.py|.*\.(d|test|spec)\.m?[jt]s)$/i;
/** Where the PyRat course keeps bots: today, in 2023, and before. */
const BOTS_FOLDER = /^(players|programs|AIs)$/;
/** The example bots of every PyRat workspace. */
const COURSE_EXAMPLE = /^(Random[1-4]|Template_?Player)\.py$/i;
/** By preference. */
export const WINDOWS_RUN_FILES = ["run.exe", "run.cmd", "run.bat"];

export function kindOfFile(path: string): "script" | "python" | undefined {
  if (/\.py$/i.test(path)) return "python";
  return /\.m?[jt]s$/i.test(path) ? "script" : undefined;
}

export function mayBeBot(path: string): boolean {
  return kindOfFile(path) !== undefined && !NEVER_A_BOT.test(basename(path));
}

/** For a person to read or watch. No program needs it. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

export function isBotsFolder(path: string): boolean {
  return BOTS_FOLDER.test(basename(path));
}

export function isCourseExample(path: string): boolean {
  return COURSE_EXAMPLE.test(basename(path));
}

export function isFile(path: string): boolean {
  return statsOf(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && isFile(path);
}

/** Some disks mark every file as executable, so its first bytes must agree. */
export function isProgram(path: string): boolean {
  if (!isFile(path)) return false;
  // Windows marks no file so, and goes by the name.
  if (WINDOWS_RUN_FILES.includes(basename(path).toLowerCase())) return true;
  if (process.platform === "win32") return /\.exe$/i.test(path);
  if ((statSync(path).mode & 0o100) === 0) return false;
  // A script's "#!", or a program for Linux or macOS.
  return /^(2321|7f454c46|cffaedfe|cafebabe)/.test(firstBytes(path, 4).toString("hex"));
}

export function firstBytes(path: string, count: number): Buffer {
  const bytes = Buffer.alloc(count);
  const file = openSync(path, "r");
  readSync(file, bytes);
  closeSync(file);
  return bytes;
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

/** In any letter case, and by whole names. */
export function endsIn(path: string, end: string): boolean {
  const plain = (text: string): string =>
    `/${text}`.normalize().replaceAll("\\", "/").toLowerCase();
  return plain(path).endsWith(plain(end));
}

/** A folder counts as inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
