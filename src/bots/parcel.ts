/**
 * A copy of a bot's files, taken when the command starts. Every game is played from the copy, so an
 * edit halfway changes nothing, and the same copy serves a sandbox and another machine.
 */
import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { BotOptions } from "../arena/play/guest.js";
import { InputError, quote } from "../core/errors.js";
import { compareText } from "../core/values/text.js";
import { readFile } from "../files/files.js";
import { hashOf } from "../files/hash.js";
import { isWindowsScript } from "../runner/loading/launch.js";
import { isInside } from "./imports.js";

export const MAX_BOT_FILES = 2000;
const MAX_BOT_MB = 32;

export interface PackedFile {
  /** From the bot's folder, with forward slashes. */
  readonly path: string;
  readonly base64: string;
  readonly executable: boolean;
}

export interface Contents {
  readonly kind: "built-in" | "script" | "python" | "command";
  /** A built-in's id, the path of the main file, or a command, with `./` before its own files. */
  readonly words: readonly string[];
  readonly files: readonly PackedFile[];
  /** Its folder's name, which Python's imports may use. */
  readonly folder: string;
  readonly options?: BotOptions;
  /** A `cmd:` bot's words as they were typed, to run it where it is. */
  readonly inPlace?: readonly string[];
}

export interface Parcel extends Contents {
  /** Changes with what the bot does, and not with where it is kept. */
  readonly fingerprint: string;
}

export function sealParcel(contents: Contents): Parcel {
  const { kind, words, files, options } = contents;
  const release = kind === "built-in" ? manifest.version : null;
  const bytes = files.map(({ path, base64 }) => [path, base64]);
  const facts = [kind, words, bytes, release];
  return { ...contents, fingerprint: hashOf(options ? [...facts, options] : facts) };
}

/** Parcels with the same id can stand in for each other. */
export function idOf({ fingerprint, folder }: Parcel): string {
  return hashOf([fingerprint, folder]);
}

export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

export function packFiles(folder: string, paths: readonly string[]): PackedFile[] {
  const files = [...new Set(paths)].map((path) => ({ path, stats: statSync(path) }));
  const bytes = files.reduce((sum, { stats }) => sum + stats.size, 0);
  if (files.length > MAX_BOT_FILES || bytes > MAX_BOT_MB * 2 ** 20) throw tooLarge();
  return files
    .map(({ path, stats }) => ({
      path: pathFrom(folder, path),
      base64: readFile(path, (file) => Buffer.from(file.bytes).toString("base64")),
      executable: (stats.mode & 0o100) !== 0,
    }))
    .sort((a, b) => compareText(a.path, b.path));
}

export function tooLarge(): InputError {
  return new InputError(
    `it is past the limit of ${MAX_BOT_FILES} files or ${MAX_BOT_MB} MB; remove what it does not need`,
  );
}

/** Writes the files into a new folder in `home`, and returns that folder. */
export function unpack({ folder: name, files }: Parcel, home: string): string {
  const folder = pathIn(home, name);
  mkdirSync(folder, { recursive: true });
  for (const { path, base64, executable } of files) {
    const target = pathIn(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, runnable(Buffer.from(base64, "base64"), executable));
    if (executable) chmodSync(target, 0o755);
  }
  return folder;
}

/** A script that was saved on Windows runs elsewhere only with its line endings changed. */
function runnable(bytes: Buffer, executable: boolean): Buffer {
  if (!executable || !isWindowsScript(bytes)) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** A parcel may come from another machine, so its paths are not taken on trust. */
export function pathIn(folder: string, path: string): string {
  const target = resolve(folder, path);
  if (isInside(folder, target)) return target;
  throw new InputError(`its file ${quote(path)} lies outside its folder`);
}
