import { rmSync, statSync } from "node:fs";
import { InputError } from "../core/errors.js";
import { IS_WINDOWS } from "../runner/process/windows.js";
import { Sqlite, sqliteCode } from "./sqlite.js";

/** Time for a command that was just killed to be gone. */
const WAIT_MS = 1000;

/**
 * Keeps other tournaments and servers off a database, and returns the way to let them back. The lock is the
 * system's, on an empty file beside the database, so it ends with this process, however that ends.
 */
export async function lockDatabase(path: string): Promise<() => void> {
  const lockPath = `${path}-lock`;
  const identity = (): number | undefined => statSync(lockPath, { throwIfNoEntry: false })?.ino;
  if (statSync(lockPath, { throwIfNoEntry: false })?.size) {
    throw new InputError(`${lockPath} is in the way of its lock; move that file`);
  }
  const lock = await Sqlite.open(lockPath, WAIT_MS);
  const opened = identity();
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (sqliteCode(error) !== "SQLITE_BUSY" && identity() === opened) throw error;
    throw new InputError(
      "another tournament or server is running on it; wait for it, or look with `report`",
    );
  }
  if (opened === undefined || identity() !== opened) {
    // Its last holder removed the file while we waited, so nobody else would see this lock.
    lock.close();
    return lockDatabase(path);
  }
  return () => {
    // Removed while it is held, so that nobody locks a file that is about to go. Windows refuses to
    // remove an open file: there it must be closed first, and the next holder is safe anyway.
    if (!IS_WINDOWS) remove(lockPath);
    lock.close();
    if (IS_WINDOWS) remove(lockPath);
  };
}

/** An empty file that stays does no harm. */
function remove(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Another tournament has opened it.
  }
}
