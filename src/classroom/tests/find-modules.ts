/** Finds the modules that the tests import among a submission's files. */
import { itemsIn, listFiles } from "../../bots/folders.js";
import type { PackedFile } from "../../bots/package.js";
import { isBotsFolder, isFolder, isZip, kindOfFile } from "../../bots/paths.js";
import type { Assignment } from "../collect/collect.js";
import type { Selection } from "../collect/hand-in.js";
import { undisguised } from "../collect/mend.js";
import type { ModuleFiles } from "./language.js";
import type { TestsGoal } from "./tests-goal.js";

type Wanted = Pick<TestsGoal, "language" | "imports">;

/** What the tests are run against. */
export interface Work {
  readonly files: readonly PackedFile[];
  /** The file that the teacher has picked. */
  readonly entry?: string;
}

export interface FoundModules extends Omit<Selection, "marked"> {
  readonly modules: ModuleFiles;
  readonly lacking: readonly string[];
}

export function findModules({ language, imports }: Wanted, { files, entry }: Work): FoundModules {
  const code = files.filter(({ path }) => language.extension.test(path));
  const picked = entry === undefined ? undefined : code.find(({ path }) => endsIn(path, entry));
  const named = (module: string): PackedFile[] => {
    const stem = language.stemOf(module);
    const having = (end: string): PackedFile[] =>
      code.filter(({ path }) => endsIn(path.replace(language.extension, ""), end));
    return having(stem).length > 0 ? having(stem) : having(stem.replace(/.*\//, ""));
  };
  // "from players import Greedy" names a module after the word import.
  const wanted = new Set(
    imports.flatMap(([module, ...names]) => {
      const inner = names.map((name) => `${module}.${name}`).filter((it) => named(it).length > 0);
      const isPackage = imports.some(([other]) => other.startsWith(`${module}.`));
      if (named(module).length > 0) return module;
      return isPackage ||
        (isBotsFolder(module) && inner.length > 0) ||
        inner.some((it) => isWhole(it))
        ? inner
        : module;
    }),
  );
  function isWhole(module: string): boolean {
    return named(module).some(({ path }) =>
      endsIn(path.replace(language.extension, ""), language.stemOf(module)),
    );
  }

  const modules: Record<string, string> = {};
  const passedOver: string[] = [];
  let undecided: string | undefined;
  for (const module of wanted) {
    const found = named(module).sort((a, b) => depthOf(a) - depthOf(b));
    const [best, ...others] = found;
    // With one module to test, a submission of one file can mean no other.
    const stray = wanted.size === 1 ? (picked ?? (code.length === 1 ? code[0] : best)) : best;
    const chosen = picked && found.includes(picked) ? picked : stray;
    if (!chosen) continue;
    modules[module] = chosen.path;
    const differing = found.filter(({ bytes }) => Buffer.compare(bytes, chosen.bytes) !== 0);
    passedOver.push(...differing.map(({ path }) => path));
    const rival = others.find(
      (other) => differing.includes(other) && depthOf(other) === depthOf(best),
    );
    if (rival && chosen !== picked)
      undecided = `both ${best.path} and ${rival.path} could be ${module}`;
  }
  const lacking = [...wanted].filter((module) => !Object.hasOwn(modules, module));
  return { modules, lacking, passedOver, undecided };
}

/** In any letter case, and by whole names. */
function endsIn(path: string, end: string): boolean {
  return `/${path}`.toLowerCase().endsWith(`/${end.replaceAll("\\", "/").toLowerCase()}`);
}

function depthOf({ path }: PackedFile): number {
  return path.split("/").length;
}

/** Tells one student's folder from a class's, where no bot is asked for. */
export function modulesAssignment(goals: readonly Wanted[]): Assignment {
  const isWanted = (path: string): boolean =>
    goals.some(({ language, imports }) => {
      const stem = undisguised(path).replaceAll("\\", "/").replace(language.extension, "");
      const ends = imports.map(([module]) => language.stemOf(module).replace(/.*\//, ""));
      return kindOfFile(undisguised(path)) && ends.some((end) => endsIn(stem, end));
    });
  const holds = (folder: string, test: (path: string) => unknown): boolean => {
    try {
      return listFiles(folder).some(test);
    } catch {
      // Too large, or unreadable: packing it will say so.
      return true;
    }
  };
  return {
    holdsWork: (folder) => holds(folder, isWanted),
    isOneStudents(folder, likely) {
      const items = itemsIn(folder);
      const folders = items.filter((path) => isFolder(path) && holds(path, kindOfFile));
      if (folders.some(isBotsFolder)) return true;
      const pieces = [...items.filter(isZip), ...folders.filter((path) => holds(path, isWanted))];
      // A class's folder may hold the teacher's own answer beside the students' folders.
      if (items.some((path) => !isFolder(path) && isWanted(path)))
        return likely || pieces.length === 0;
      return likely && pieces.length <= 1;
    },
  };
}
