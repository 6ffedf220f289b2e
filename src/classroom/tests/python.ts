/** Tests for pytest or unittest. python/gridarena/_tests runs them. */
import { basename, dirname, join } from "node:path";
import { readFiles } from "../../bots/folders.js";
import { isFile } from "../../bots/paths.js";
import { packagePath } from "../../files/package-path.js";
import { type Launch, launch } from "../../runner/loading/launch.js";
import { findPython } from "../../runner/loading/python.js";
import type { Language } from "./language.js";

export const PYTHON: Language = {
  extension: /\.py$/i,

  async pack(path, uses) {
    const folder = dirname(path);
    const fixtures = [join(folder, "conftest.py")].filter(isFile);
    const files = readFiles(folder, [path, ...fixtures, ...uses]);
    return { main: basename(path), files, imports: [] };
  },

  stemOf: (module) => module.replaceAll(".", "/"),

  examiner: (file, { seed, wanted }) => start("examiner", { file, seed, wanted }),

  submission: async (home, modules) =>
    start("submission", { folder: join(home, "files"), modules }),
};

function start(side: string, settings: object): Launch {
  return launch([findPython(), packagePath("python/run_tests.py"), side, JSON.stringify(settings)]);
}
