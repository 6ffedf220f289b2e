/**
 * Gives each sandbox a copy of the bot's files, in memory, where it may write as it does at home.
 * An overlay would need bubblewrap 0.11, and a link to a file would not let the bot replace its text.
 */
import { chmodSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

const ORIGINALS = "/originals";
/** `-d` keeps both kinds of link, which a working folder is made of. */
const COPY_AND_RUN = `cp -dR ${ORIGINALS}/. "$1" && cd "$2" && shift 2 && exec "$@"`;
/** A file in memory takes whole pages, and no common processor has larger ones. */
const PAGE_BYTES = 2 ** 16;

export interface OwnCopy {
  /** Bubblewrap's options that make room for it, at the path of the originals. */
  readonly mounts: readonly string[];
  /** The words that make the copy, and then run the rest of the command in it. */
  readonly before: readonly string[];
}

export function ownCopy(home: string, cwd: string, spareBytes: number): OwnCopy {
  const size = String(openToAll(home) + spareBytes);
  return {
    mounts: ["--ro-bind", home, ORIGINALS, "--perms", "0777", "--size", size, "--tmpfs", home],
    before: ["/bin/sh", "-c", COPY_AND_RUN, "sandbox", home, cwd],
  };
}

/** Gives the room that a copy needs. The work folder round it stays closed to other users. */
function openToAll(path: string): number {
  const stats = lstatSync(path);
  if (!stats.isSymbolicLink()) chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (!stats.isDirectory()) return Math.ceil(stats.size / stats.nlink / PAGE_BYTES) * PAGE_BYTES;
  return readdirSync(path).reduce((sum, name) => sum + openToAll(join(path, name)), 0);
}
