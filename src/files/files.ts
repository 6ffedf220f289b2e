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
import { decodeText } from "../catalogue/decode.js";
import type { InputFile } from "../catalogue/flags.js";
import { InputError, within } from "../core/errors.js";
import { formatReplay, REPLAY_FORMAT, type Replay } from "../core/replay.js";
import { MAX_FILE_BYTES } from "../core/values/limits.js";

const CHUNK_BYTES = 1024 * 1024;
const OPENING_BYTES = 4096;

const TOO_LARGE = `larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "part of the path is not a folder; check the path",
  EISDIR: "this is a folder; name a file",
  EACCES: "permission denied; choose another place, or change its permissions",
  EPERM: "not permitted; if another program has it open, close that",
  EBUSY: "another program has it open; close that, and try again",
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
export function saveNewFile(path: string, contents: string | Uint8Array): void {
  if (within(path, () => explained(() => lstatSync(path, { throwIfNoEntry: false })))) {
    throw new InputError(`${path}: exists, so it is left alone; choose another name`);
  }
  saveFile(path, contents);
}

export function makeFolder(path: string): void {
  within(path, () => explained(() => mkdirSync(path, { recursive: true })));
}

/** A kind of file that a command writes, and so may write over. */
export interface OutputKind {
  /** As in "it is not a replay". */
  readonly name: string;
  /** How its text begins. */
  readonly opening: Pick<RegExp, "test">;
}

/**
 * Called before the work, so that nobody waits for a result that cannot be saved. A file that is
 * there must be empty, or of the same kind: any other may be someone's work.
 */
export function checkOutputPath(path: string, { name, opening }: OutputKind): void {
  if (path === "") throw new InputError(`a file name is needed to save ${name}`);
  const check = (): void => {
    const existing = statSync(path, { throwIfNoEntry: false });
    const start = existing?.isFile() ? readOpening(path) : undefined;
    if (existing && (start === undefined || (start.trim() !== "" && !opening.test(start)))) {
      throw new InputError(`exists and is not ${name}, so it is left alone; choose another name`);
    }
    accessSync(dirname(path), constants.W_OK);
  };
  within(path, () => explained(check));
}

export function checkReplayPath(path: string): void {
  const opening = new RegExp(`^\\s*\\{\\s*"format":\\s*"${REPLAY_FORMAT}"`);
  checkOutputPath(path, { name: "a replay", opening });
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

export function readOpening(path: string): string {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(OPENING_BYTES);
    return new TextDecoder().decode(buffer.subarray(0, readSync(file, buffer)));
  } finally {
    closeSync(file);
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

export function isDiskFull(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException)?.code ?? "");
}

/** Turns the system's error codes into words, where the user can fix the cause. */
export function explained<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new InputError(cause) : error;
  }
}
