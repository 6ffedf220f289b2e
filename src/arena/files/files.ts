/** The user's files: read within a limit, written whole, and never replaced by surprise. */
import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "../../catalogue/decode.js";
import type { InputFile } from "../../catalogue/flags.js";
import { InputError, within } from "../../core/errors.js";
import { formatReplay, REPLAY_FORMAT, type Replay } from "../../core/replay.js";
import { MAX_FILE_BYTES } from "../../core/values/limits.js";

const CHUNK_BYTES = 1024 * 1024;

const TOO_LARGE = `larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "part of the path is not a folder; check the path",
  EISDIR: "this is a folder; name a file",
  EACCES: "permission denied",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "the path's links go round in a circle",
  EEXIST: "this is a file; name a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only; choose another place",
};

/** Reads a file with `read`, and puts the file's name on any fault in it. */
export function readFile<T>(path: string, read: (file: InputFile) => T): T {
  return within(path, () => read({ name: path, bytes: explained(() => readBytes(path)) }));
}

export function readTextFile<T>(path: string, read: (text: string) => T): T {
  return readFile(path, ({ bytes }) => read(decodeText(bytes)));
}

/** Writes a file whole or not at all, over any that is there. */
export function saveFile(path: string, contents: string | Uint8Array): void {
  within(path, () => explained(() => writeWhole(path, contents)));
}

/** Writes a file that must not exist yet. */
export function saveNewFile(path: string, contents: string): void {
  if (within(path, () => explained(() => lstatSync(path, { throwIfNoEntry: false })))) {
    throw new InputError(`${path}: exists, so it is left alone; choose another name`);
  }
  saveFile(path, contents);
}

export function makeFolder(path: string): void {
  within(path, () => explained(() => mkdirSync(path, { recursive: true })));
}

/** Called before a game, so that nobody plays one that cannot be saved. */
export function checkReplayPath(path: string): void {
  if (path === "") throw new InputError("--save needs a file name");
  const existing = within(path, () => explained(() => statSync(path, { throwIfNoEntry: false })));
  if (existing && !(existing.isFile() && readTextFile(path, isReplaceable))) {
    throw new InputError(
      `${path}: exists and is not a replay, so it is left alone; choose another name`,
    );
  }
  within(path, () => explained(() => accessSync(dirname(path), constants.W_OK)));
}

export function saveReplay(path: string, replay: Replay): void {
  const text = formatReplay(replay);
  within(path, () => {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new InputError(`the replay would be ${TOO_LARGE}; lower --max-turns or --size`);
    }
    explained(() => writeWhole(path, text));
  });
}

function isReplaceable(text: string): boolean {
  try {
    return JSON.parse(text)?.format === REPLAY_FORMAT;
  } catch {
    return text.trim() === "";
  }
}

/** In chunks, because a pipe or a device tells no size beforehand. */
function readBytes(path: string): Uint8Array {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let total = 0;
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      total += length;
      if (total > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

/** A rename either happens or does not, so a crash never leaves half a file. */
function writeWhole(path: string, contents: string | Uint8Array): void {
  const target = statSync(path, { throwIfNoEntry: false }) ? realpathSync(path) : path;
  const draft = draftPath(target);
  try {
    writeFileSync(draft, contents);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function draftPath(path: string): string {
  return `${path}.${process.pid}.tmp`;
}

/** Turns the system's error codes into words, where the user can mend the cause. */
export function explained<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new InputError(cause) : error;
  }
}
