/** A goal whose measure is the teacher's own tests: its files, and the list of its tests. */

import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { WrittenTests } from "../../arena/scheme/read-scheme.js";
import { isFile, isInside, kindOfFile } from "../../bots/paths.js";
import { writeFiles } from "../../bots/unpack.js";
import type { Allow } from "../../catalogue/allow.js";
import { InputError } from "../../core/errors.js";
import { readTextFile } from "../../files/files.js";
import type { Launch } from "../../runner/loading/launch.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import type { ExaminerSettings, Import, Language, TestFiles } from "./language.js";
import { PYTHON } from "./python.js";
import { runSession } from "./session.js";
import { TYPESCRIPT } from "./typescript.js";

export interface TestsGoal extends WrittenTests, TestFiles {
  readonly language: Language;
  /** What a submission may use of the library. */
  readonly allow: Allow;
  /** The names of the files that lie beside the tests. */
  readonly neighbours: readonly string[];
  /** Where the teacher has the tests and their files. */
  readonly paths: readonly string[];
}

/** Every fault that can be seen without a submission is refused here. */
export async function readTestsGoal(
  written: WrittenTests,
  folder: string,
  allow: Allow,
): Promise<TestsGoal> {
  const path = resolve(folder, written.tests);
  const language = [PYTHON, TYPESCRIPT].find(({ extension }) => extension.test(path));
  if (!language) throw new InputError(`${written.tests}: name a .py, .ts or .js file of tests`);
  const text = readTextFile(path, (contents) => contents);
  const beside = (name: string): string => resolve(dirname(path), name);
  const stray = written.uses.find(
    (name) => !isFile(beside(name)) || !isInside(dirname(path), beside(name)),
  );
  if (stray)
    throw new InputError(`"uses" names ${stray}, which is no file beside ${written.tests}`);
  const neighbours = readdirSync(dirname(path)).filter((name) => isFile(beside(name)));
  const data = neighbours.filter((name) => !kindOfFile(name) && text.includes(name));
  const used = [...written.uses, ...data].map(beside);
  const packed = await language.pack(path, used);
  const paths = [path, beside("conftest.py"), ...used].filter(isFile).map((it) => realpathSync(it));

  const goal = { ...written, ...packed, language, allow, neighbours, paths };
  const { imports } = await listTests(goal, "");
  if (imports.length > 0) return { ...goal, imports };
  throw new InputError(`${basename(path)} imports no module of a submission, so all would pass`);
}

export async function listTests(
  goal: TestsGoal,
  seed: string,
  sandbox?: Sandbox,
): Promise<{ tests: readonly string[]; imports: readonly Import[] }> {
  const session = await withWorkFolder((home) =>
    runSession({ examiner: examinerIn(home, goal, sandbox)({ seed }), limitMs: goal.timeLimit }),
  );
  const { tests = [], imports = goal.imports, fault = session.mishap?.cause } = session;
  if (fault !== undefined) throw new InputError(`${goal.tests}: ${fault.split("\n")[0]}`);
  if (tests.length === 0) throw new InputError(`${goal.tests} has no tests`);
  return { tests, imports };
}

/** Unpacks the tests in `home`, which no submission's process may see. */
export function examinerIn(
  home: string,
  { language, main, files }: TestsGoal,
  sandbox?: Sandbox,
): (settings: ExaminerSettings) => Launch {
  const folder = join(home, "tests");
  writeFiles(folder, files);
  return (settings) => {
    const launch = { ...language.examiner(join(folder, main), settings), cwd: folder };
    return sandbox?.confine(launch, folder) ?? launch;
  };
}
