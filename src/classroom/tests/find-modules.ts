/** Finds the modules that the tests import among a submission's files. */
import { basename, dirname } from "node:path";
import { itemsIn, mayHold } from "../../bots/folders.js";
import type { PackedFile } from "../../bots/package.js";
import { endsIn, isBotsFolder, isFolder, isZip, kindOfFile, stemOf } from "../../bots/paths.js";
import { sourceOf, summarize } from "../../bots/syntax.js";
import { undisguised } from "../collect/repair.js";
import type { ExpectedWork } from "../collect/sort-out.js";
import type { Selection } from "../collect/student-files.js";
import type { ModuleFiles } from "./language.js";
import type { TestsGoal } from "./tests-goal.js";

const A_TEST = /(^|\/)(conftest|test_[^/]*|[^/]*[._]test)\.\w+$/i;

type Wanted = Pick<TestsGoal, "language" | "imports">;

/** What the tests are run against. */
export interface Work {
  readonly files: readonly PackedFile[];
  /** The file that the teacher has picked. */
  readonly picked?: string;
}

export interface FoundModules extends Omit<Selection, "marked"> {
  readonly modules: ModuleFiles;
  readonly lacking: readonly string[];
}

export function findModules(goal: Wanted, { files, picked }: Work): FoundModules {
  const code = files.filter(({ path }) => goal.language.extension.test(path) && !A_TEST.test(path));
  const pickedFile =
    picked === undefined ? undefined : code.find(({ path }) => endsIn(path, picked));
  const wanted = modulesWanted(goal, code);
  const modules: Record<string, string> = {};
  const passedOver: string[] = [];
  let undecided: string | undefined;
  for (const module of wanted) {
    const found = filesFor(goal, module, code);
    // With one module to test, the teacher's pick or a sole file can mean no other.
    const standIn =
      wanted.length === 1 ? (pickedFile ?? (code.length === 1 && code[0])) : undefined;
    const versions = found.length > 0 ? [...found, ...otherVersions(found[0], code)] : [];
    const chosen =
      pickedFile && versions.includes(pickedFile) ? pickedFile : (found.at(0) ?? standIn);
    if (!chosen) {
      const stem = basename(goal.language.stemOf(module)).toLowerCase();
      const similar = code.find(({ path }) => basename(path).toLowerCase().includes(stem));
      if (similar && wanted.length === 1)
        undecided = `no file is named ${stem}, but ${similar.path} may be meant`;
      continue;
    }
    modules[module] = chosen.path;
    const others = versions.filter(({ bytes }) => Buffer.compare(bytes, chosen.bytes) !== 0);
    passedOver.push(...others.map(({ path }) => path));
    const equal =
      chosen !== pickedFile &&
      others.find((other) => found.includes(other) && depthOf(other) === depthOf(chosen));
    if (equal) undecided = `both ${chosen.path} and ${equal.path} could be ${module}`;
  }
  const lacking = wanted.filter((module) => !Object.hasOwn(modules, module));
  const unused = passedOver.filter((path) => !Object.values(modules).includes(path));
  return { modules, lacking, passedOver: unused, undecided };
}

/** Files such as `bfs_final.py` beside `bfs.py`, which define something of the same name. */
function otherVersions(chosen: PackedFile, code: readonly PackedFile[]): PackedFile[] {
  const namesIn = ({ path, bytes }: PackedFile): string[] => {
    const { methods, classes } = summarize(sourceOf(path, () => bytes));
    return [...methods, ...classes].filter((name) => !/^(_|main$|constructor$)/.test(name));
  };
  const stem = ({ path }: PackedFile): string => stemOf(path).toLowerCase();
  return code
    .filter((file) => stem(file) !== stem(chosen) && stem(file).includes(stem(chosen)))
    .filter((file) => namesIn(file).some((name) => namesIn(chosen).includes(name)));
}

/** In `from players import Greedy`, the module is named after the word "import". */
function modulesWanted(goal: Wanted, code: readonly PackedFile[]): string[] {
  const wanted = goal.imports.flatMap(([module, ...names]) => {
    if (filesFor(goal, module, code).length > 0) return module;
    const isPackage =
      isBotsFolder(module) ||
      goal.imports.some(([other]) => other.startsWith(`${module}.`)) ||
      code.some(({ path }) => endsIn(dirname(path), goal.language.stemOf(module)));
    const inner = names.map((name) => `${module}.${name}`);
    const held = inner.filter((each) => filesFor(goal, each, code).length > 0);
    return isPackage && (held.length > 0 || names.length === 0) ? held : module;
  });
  return [...new Set(wanted)];
}

/** By its whole path if that is there, or else by its last name. The shallowest come first. */
function filesFor({ language }: Wanted, module: string, code: readonly PackedFile[]): PackedFile[] {
  const ending = (end: string): PackedFile[] =>
    code.filter(({ path }) => endsIn(path.replace(language.extension, ""), end));
  const stem = language.stemOf(module);
  const found = ending(stem).length > 0 ? ending(stem) : ending(basename(stem));
  return found.sort((a, b) => depthOf(a) - depthOf(b));
}

function depthOf({ path }: PackedFile): number {
  return path.split("/").length;
}

/** Tells one student's folder from a class's, where no bot is asked for. */
export function expectModules(goals: readonly Wanted[]): ExpectedWork {
  const isWanted = (path: string): boolean =>
    goals.some(({ language, imports }) => {
      const stem = undisguised(path).replaceAll("\\", "/").replace(language.extension, "");
      const ends = imports.map(([module]) => basename(language.stemOf(module)));
      return kindOfFile(undisguised(path)) && ends.some((end) => endsIn(stem, end));
    });
  const holds = (folder: string, test: (path: string) => unknown): boolean =>
    mayHold(folder, (files) => files.some(test));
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
