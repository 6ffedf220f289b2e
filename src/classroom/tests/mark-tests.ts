/** Marks submissions against a scheme's tests, several at once. */

import pMap from "p-map";
import manifest from "../../../package.json" with { type: "json" };
import type { Assessment, Criterion } from "../../arena/scheme/assessment.js";
import { hashOfFiles } from "../../bots/package.js";
import { quote } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { listNames } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import { usualJobs } from "../../runner/cores.js";
import { computeOnce } from "../../store/assignments.js";
import type { Selection } from "../collect/student-files.js";
import { type Marking, unmarkable } from "../marks/marks.js";
import { type FoundModules, findModules, type Work } from "./find-modules.js";
import { PYTHON } from "./python.js";
import { criterionOfTests, judgeTests, type ListedGoal, runTests } from "./run-tests.js";
import { listTests, type TestsGoal } from "./tests-goal.js";

export type Tested = Assessment & Selection;

export interface Testee {
  readonly work?: Work;
  /** Why there is no `work`. */
  readonly problem?: string;
}

export async function markTests(
  marking: Marking,
  goals: readonly TestsGoal[],
  seed: Seed,
  students: readonly Testee[],
): Promise<{ criteria: Criterion[]; tested: Tested[] }> {
  const { sandbox, signal, watcher, jobs = usualJobs(1) } = marking;
  if (goals.some(({ language }) => language === PYTHON)) sandbox?.checkPython();
  // A test may show its seed, and the class's seed also deals the boards.
  const own = hashOf([seed, "tests"]);
  const listed: ListedGoal[] = [];
  for (const goal of goals) {
    listed.push({ ...goal, seed: own, names: (await listTests(goal, own, sandbox)).tests });
  }
  const criteria = listed.map(criterionOfTests);
  let done = 0;
  const mark = async ({ work, problem }: Testee): Promise<Tested> => {
    const tested = work
      ? await assess(marking, listed, work)
      : unmarkable(criteria, problem ?? "it has no files");
    watcher.show(++done, students.length, [], "submissions");
    return tested;
  };
  return { criteria, tested: await pMap(students, mark, { concurrency: jobs, signal }) };
}

async function assess(marking: Marking, goals: readonly ListedGoal[], work: Work): Promise<Tested> {
  const found = goals.map((goal) => findModules(goal, work));
  const marked = [...new Set(found.flatMap(({ modules }) => Object.values(modules)))];
  const passedOver = [...new Set(found.flatMap((each) => each.passedOver ?? []))];
  const undecided = found.find((each) => each.undecided)?.undecided;
  if (undecided) return { checks: [], undecided, passedOver: [...marked, ...passedOver] };

  const { store, sandbox } = marking;
  const judged: ReturnType<typeof judgeTests>[] = [];
  for (const [at, goal] of goals.entries()) {
    const files = [goal.files, work.files].map(hashOfFiles);
    const key = hashOf([
      manifest.version,
      "tests",
      files,
      found[at].modules,
      goal.seed,
      goal.timeLimit,
      goal.allow,
      !!sandbox,
    ]);
    const results = await computeOnce(store, key, () => runTests(goal, work, found[at], marking));
    judged.push(judgeTests(goal, results));
  }
  return {
    checks: judged.map(({ check }) => check),
    printouts: judged.map(({ printout }) => printout),
    marked: marked.join(", ") || undefined,
    passedOver,
    unsure:
      passedOver.length > 0 && work.picked === undefined
        ? `${listNames(passedOver)} may be meant instead of ${listNames(marked)}`
        : undefined,
    review: goals.map((goal, at) => doubtAbout(goal, found[at], work)).find(Boolean),
  };
}

/** A module that is not there may have another name, or be a helper of the teacher's. */
function doubtAbout(
  { language, neighbours }: TestsGoal,
  { lacking: [module], modules }: FoundModules,
  { files }: Work,
): string | undefined {
  if (module === undefined) return undefined;
  const used = Object.values(modules);
  const beside = neighbours.find(
    (name) => name.replace(language.extension, "") === language.stemOf(module),
  );
  if (beside && used.length > 0) {
    return `the submission has no ${beside}. If that is your own helper, and no answer, add "uses": [${quote(beside)}] to the goal.`;
  }
  const others = files
    .map(({ path }) => path)
    .filter((path) => language.extension.test(path) && !used.includes(path));
  return others.length > 0
    ? `the submission has no module ${module}, but has ${listNames(others)}`
    : undefined;
}
