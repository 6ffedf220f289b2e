/** Marks one hand-in of the Minotaur lab against its checklist, by what the code does. */
import { relative, sep } from "node:path";
import type { Assessment, Check, Criterion, Printout } from "../../arena/scheme/assessment.js";
import { InputError } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { findPython } from "../../runner/loading/python.js";
import { withSecondTry } from "../../runner/local/second-try.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import { checkAim } from "./checks/aim-check.js";
import { checkEndings } from "./checks/ending-check.js";
import { checkGrid, checkSingleton, checkSizes, chooseFileEnding } from "./checks/maze-checks.js";
import { checkDirections, checkMarks, checkWalls } from "./checks/move-checks.js";
import { checkHeroStart, checkMinotaurStart } from "./checks/start-checks.js";
import { findLabFiles, type LabFiles, prepareDriver } from "./lab-files.js";
import { type Finding, findingIn, StudentLab } from "./student-lab.js";
import { remarkOnMaze, remarkOnStyle } from "./style.js";

const CHECKLIST: Readonly<
  Record<string, [demand: string, check: (lab: StudentLab) => Promise<string>]>
> = {
  a: ["Every Maze() is the same object, and keeps its marks", checkSingleton],
  b: ["The grid matches the file", checkGrid],
  c: ["A maze of another size works too", checkSizes],
  d: ["The hero starts on s", checkHeroStart],
  e: ["Neither passes a wall or the edge, and the minotaur never steps on f", checkWalls],
  f: ["The hero moves in all four directions", checkDirections],
  g: ["The minotaur starts on a random floor cell", checkMinotaurStart],
  h: ["A move leaves a space behind, and one new mark", checkMarks],
  i: ["The minotaur aims again every third turn", checkAim],
  j: ["The program ends at the exit, and on capture", checkEndings],
};

export const LAB_CRITERIA: readonly Criterion[] = Object.entries(CHECKLIST).map(
  ([id, [demand]]) => ({ id, points: 1, demand }),
);

export interface LabMarking {
  /** An empty folder, for this hand-in alone. */
  readonly workFolder: string;
  readonly sandbox?: Sandbox;
  readonly seed: Seed;
  readonly signal: AbortSignal;
}

/** A student's fault gives failed checks. Only the machine's fault, or `signal`, makes it throw. */
export async function markLab(folder: string, marking: LabMarking): Promise<Assessment> {
  const { workFolder, sandbox, seed, signal } = marking;
  const files = await orProblem(async () => findLabFiles(folder), folder);
  if (typeof files === "string") return unmarkable(files);
  // A machine without Python must not be taken for a class of broken labs.
  if (files.language === "python") findPython();
  if (files.language === "python") sandbox?.checkPython();
  const launch = await orProblem(() => prepareDriver(files, workFolder, sandbox), files.folder);
  if (typeof launch === "string") return unmarkable(launch);

  const lab = new StudentLab(launch, files, signal);
  const stop = (): void => lab.close();
  signal.addEventListener("abort", stop);
  try {
    return await runChecklist(lab, files, seed);
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

async function runChecklist(lab: StudentLab, files: LabFiles, seed: Seed): Promise<Assessment> {
  const checks: Check[] = [];
  const printouts: Printout[] = [];
  await runCheck(lab, seed, "file", () => chooseFileEnding(lab));
  for (const [id, [, check]] of Object.entries(CHECKLIST)) {
    let reason = "";
    const finding = await runCheck(lab, seed, id, async () => {
      reason = await check(lab);
    });
    if (!finding) {
      checks.push({ id, passed: true, reason });
      continue;
    }
    checks.push({ id, passed: false, reason: withoutFolder(finding.message, files.folder) });
    const text = withoutFolder(finding.evidence ?? "", files.folder).trimEnd();
    if (text && !printouts.some((earlier) => earlier.text === text))
      printouts.push({ title: `Check ${id}`, text });
  }
  lab.beginCheck(seed, "style");
  return {
    checks,
    remarks: [...(await remarkOnMaze(lab)), ...remarkOnStyle(files)],
    printouts,
  };
}

/** A check has the same luck each time, so a fault of the student's comes back. */
function runCheck(
  lab: StudentLab,
  seed: Seed,
  id: string,
  check: () => Promise<unknown>,
): Promise<Finding | undefined> {
  return withSecondTry(async () => {
    lab.beginCheck(seed, id);
    return { value: await findingIn(check), doubts: lab.doubts.splice(0) };
  }, lab.provenFailures);
}

async function orProblem<T>(attempt: () => Promise<T>, folder: string): Promise<T | string> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof InputError) return withoutFolder(error.message, folder);
    throw error;
  }
}

function unmarkable(problem: string): Assessment {
  const reason = `The lab cannot be run: ${problem}.`;
  return { checks: LAB_CRITERIA.map(({ id }) => ({ id, passed: false, reason })) };
}

/** Leaves the student's own names for their files. */
function withoutFolder(text: string, folder: string): string {
  const nearby = relative(".", folder);
  const spellings = [folder + sep, ...(nearby ? [`${nearby.replaceAll(sep, "/")}/`] : [])];
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, spelling) => rest.replaceAll(spelling, ""), text);
}
