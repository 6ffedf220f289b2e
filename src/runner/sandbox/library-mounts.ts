/** Keeps our bots and solvers from a submission that may not use them, whatever it reads or runs. */
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Allow } from "../../catalogue/allow.js";
import { packagePath } from "../../files/package-path.js";
import { libraryFile } from "../realm/library.js";

/** Where npm and pip put a copy of gridarena, from a prefix and from a folder of Python's packages. */
const COPIES = ["lib/node_modules/gridarena", "gridarena/_engine"];
/** The engine, the lab's model answer, and the example bots. */
const ANSWERS = ["dist", "src", "examples"];
const PROGRAMS = ["dist/bot-runner.js", "dist/lab-driver.js", "dist/test-submission.js"];

/**
 * Bubblewrap's options that cover each copy of gridarena among `folders`, which the bot can see. A few
 * files of this copy are shown again, since they run a script, and hold only what is allowed.
 */
export function libraryMounts(allow: Allow | undefined, folders: readonly string[]): string[] {
  if (!allow || allow.includes("bots")) return [];
  const copies = folders.flatMap((folder) => COPIES.map((copy) => join(folder, copy)));
  const existing = [packagePath("."), ...copies]
    .flatMap((copy) => ANSWERS.map((name) => join(copy, name)))
    .filter((path) => existsSync(path));
  const covered = [...new Set(existing.map((path) => realpathSync(path)))];
  const shown = [...PROGRAMS, libraryFile(allow)].map(packagePath);
  return [
    ...covered.flatMap((path) => ["--tmpfs", path]),
    ...["--dir", packagePath("dist/library")],
    ...shown.flatMap((path) => ["--ro-bind", path, path]),
    ...covered.flatMap((path) => ["--remount-ro", path]),
  ];
}
