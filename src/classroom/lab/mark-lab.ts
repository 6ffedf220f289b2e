/** Marks one submission of the Minotaur lab against its checklist, by what the code does. */
import { relative, sep } from "node:path";
import type { Assessment } from "../../arena/scheme/assessment.js";
import { InputError } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { findPython } from "../../runner/loading/python.js";
import { withSecondTry } from "../../runner/local/second-try.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import { assessmentOf, CHECKLIST, criteriaOf, type Outcome } from "./checklist.js";
import { chooseFileEnding } from "./checks/maze-checks.js";
import { type LabFiles, prepareDriver } from "./lab-files.js";
import { CHECK_IDS, type LabScheme } from "./scheme.js";
import { type Finding, findingIn, StudentLab } from "./student-lab.js";
import { remarkOnMaze, remarkOnStyle } from "./style.js";

export interface LabOptions {
  /** An empty folder, for this submission alone. */
  readonly workFolder: string;
  readonly sandbox?: Sandbox;
  readonly seed: Seed;
  readonly scheme: LabScheme;
  readonly signal: AbortSignal;
}

/** A student's fault gives failed checks. Only the machine's fault, or `signal`, makes it throw. */
export async function markLab(files: LabFiles, marking: LabOptions): Promise<Assessment> {
  const { workFolder, sandbox, scheme, signal } = marking;
  // A machine without Python must not be taken for a class of broken labs.
  if (files.language === "python") findPython();
  if (files.language === "python") sandbox?.checkPython();
  const launch = await prepareDriver(files, workFolder, sandbox).catch((error) => {
    if (error instanceof InputError) return withoutFolder(error.message, files.folder);
    throw error;
  });
  if (typeof launch === "string") return unrunnable(launch, scheme);

  const lab = new StudentLab(launch, files, signal);
  const stop = (): void => lab.close();
  signal.addEventListener("abort", stop);
  try {
    return await runChecklist(lab, files, marking);
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

async function runChecklist(
  lab: StudentLab,
  files: LabFiles,
  { seed, scheme }: LabOptions,
): Promise<Assessment> {
  const outcomes: Outcome[] = [];
  const tidy = (text = ""): string => withoutFolder(text, files.folder).trimEnd();
  await runCheck(lab, seed, "file", () => chooseFileEnding(lab));
  for (const id of CHECK_IDS) {
    let reason = "";
    const finding = await runCheck(lab, seed, id, async () => {
      reason = await CHECKLIST[id][1](lab, scheme);
    });
    const { message = reason, evidence, fault } = finding ?? {};
    outcomes.push({
      id,
      passed: !finding,
      reason: tidy(message),
      evidence: tidy(evidence),
      cause: fault,
    });
  }
  lab.beginCheck(seed, "style");
  const assessment = assessmentOf(outcomes, scheme);
  const onStyle = [...(await remarkOnMaze(lab)), ...remarkOnStyle(files)];
  return { ...assessment, remarks: [...assessment.remarks, ...onStyle] };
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

function unrunnable(problem: string, scheme: LabScheme): Assessment {
  const reason = `The lab cannot be run: ${problem}.`;
  const outcomes = criteriaOf(scheme).map(({ id }) => ({
    id,
    passed: false,
    reason,
    cause: reason,
  }));
  return assessmentOf(outcomes, scheme);
}

/** Leaves the student's own names for their files. */
function withoutFolder(text: string, folder: string): string {
  const nearby = relative(".", folder);
  const spellings = [folder + sep, ...(nearby ? [`${nearby.replaceAll(sep, "/")}/`] : [])];
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, spelling) => rest.replaceAll(spelling, ""), text);
}
