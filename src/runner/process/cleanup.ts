/**
 * Leaves no process and no work folder behind. A process that is killed runs none of its own code,
 * so a small shell waits for our end of a pipe to close, and cleans up then. Windows has no
 * such shell: windows.ts ends the processes there, and a killed command leaves its folder.
 */
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { isDiskFull } from "../../files/files.js";
import { IS_WINDOWS } from "./windows.js";

/** Each line lists the groups that are alive, so only the last one counts. */
const KILL_LAST_LISTED =
  'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';
const REMOVE = 'read -r line; rm -rf -- "$1"';

const liveGroups = new Set<number>();
let groupKiller: Socket | undefined;

/** Ties the process group that `pid` leads to the life of this process. */
export function adoptGroup(pid: number): void {
  if (!groupKiller) {
    groupKiller = runWhenGone(KILL_LAST_LISTED);
    process.on("exit", () => liveGroups.forEach(killGroup));
  }
  liveGroups.add(pid);
  listGroups();
}

export function killGroup(pid: number): void {
  // Once a group is gone, its number may be given to a stranger's.
  if (!liveGroups.delete(pid)) return;
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // It had ended by itself.
  }
  listGroups();
}

function listGroups(): void {
  groupKiller?.write(`${[...liveGroups].map((pid) => -pid).join(" ")}\n`);
}

/** Runs `use` with an empty folder that is removed afterwards. */
export async function withWorkFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = makeWorkFolder();
  const remover = IS_WINDOWS ? undefined : runWhenGone(REMOVE, folder);
  try {
    return await use(folder);
  } catch (error) {
    // A user's own file is named where it is written, so this is one of ours.
    throw isDiskFull(error) ? temporaryFolderError(error) : error;
  } finally {
    // On Windows a bot holds its folder for a moment after its end, and so may a virus scanner.
    // A folder that stays is no reason to lose the result.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    remover?.end();
  }
}

function makeWorkFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "gridarena-"));
  } catch (error) {
    throw temporaryFolderError(error);
  }
}

function temporaryFolderError(error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  const cause = isDiskFull(error)
    ? "this temporary folder is full; make room, or"
    : `cannot write in this temporary folder (${code});`;
  return new InputError(`${tmpdir()}: ${cause} set ${IS_WINDOWS ? "TEMP" : "TMPDIR"} to another`);
}

/** Removes a file when this process ends, if it is still there. */
export function removeWhenGone(path: string): void {
  process.on("exit", () => rmSync(path, { force: true }));
  if (!IS_WINDOWS) runWhenGone(REMOVE, path);
}

function runWhenGone(script: string, ...args: string[]): Socket {
  const shell = spawn("/bin/sh", ["-c", script, "gridarena-cleanup", ...args], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}
