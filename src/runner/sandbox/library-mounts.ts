/** Keeps our bots and solvers from a submission that may not use them, whatever it reads or runs. */
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Allow } from "../../catalogue/allow.js";
import { packagePath } from "../../files/package-path.js";
import { libraryFile } from "../realm/library.js";

/** Where npm and pip put a copy of gridarena, from a prefix and from a folder of Python's packages. */
const COPIES = ["lib/node_modules/gridarena/dist", "gridarena/_engine/dist"];

/**
 * Bubblewrap's options that cover each copy of the engine among `folders`, which the bot can see.
 * Three files of this copy are shown again, since they run a script, and hold only what is allowed.
 */
export function libraryMounts(allow: Allow | undefined, folders: readonly string[]): string[] {
  if (!allow || allow.includes("bots")) return [];
  const copies = folders.flatMap((folder) => COPIES.map((copy) => join(folder, copy)));
  const existing = [packagePath("dist"), ...copies].filter((path) => existsSync(path));
  const covered = [...new Set(existing.map((path) => realpathSync(path)))];
  const shown = ["dist/bot-runner.js", "dist/test-submission.js", libraryFile(allow)].map(
    packagePath,
  );
  return [
    ...covered.flatMap((path) => ["--tmpfs", path]),
    ...["--dir", packagePath("dist/library")],
    ...shown.flatMap((path) => ["--ro-bind", path, path]),
    ...covered.flatMap((path) => ["--remount-ro", path]),
  ];
}
