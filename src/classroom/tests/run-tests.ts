/** Runs one goal's tests against one submission. */

import { join } from "node:path";
import type { Check, Criterion, Printout } from "../../arena/scheme/assessment.js";
import { writeFiles } from "../../bots/unpack.js";
import { counted } from "../../core/values/text.js";
import { limited } from "../../runner/loading/launch.js";
import { withSecondTry } from "../../runner/local/second-try.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import type { Sandbox } from "../../runner/sandbox/sandbox.js";
import { attempt } from "../collect/attempt.js";
import type { FoundModules, Work } from "./find-modules.js";
import { runSession } from "./session.js";
import { examinerIn, type TestsGoal } from "./tests-goal.js";

/** The reason names so many failures. The feedback page has them all. */
const MOST_NAMED = 10;
const LONGEST_CAUSE = 200;

/** A goal, with the tests that it has for the class's seed. */
export interface ListedGoal extends TestsGoal {
  readonly seed: string;
  readonly names: readonly string[];
}

/** For each test in order: why it failed, or null if it passed. */
export type TestResults = readonly (string | null)[];

export function runTests(
  goal: ListedGoal,
  { files }: Work,
  { modules, lacking }: FoundModules,
  { sandbox, signal }: { readonly sandbox?: Sandbox; readonly signal: AbortSignal },
): Promise<TestResults> {
  const { names, seed, language, timeLimit: limitMs } = goal;
  return withWorkFolder(async (workFolder) => {
    const home = join(workFolder, "submission");
    const cwd = join(home, "files");
    writeFiles(cwd, files);
    const { value: launch, problem = "" } = await attempt(() => language.submission(home, modules));
    if (!launch) return names.map(() => problem.replace(/^\S*?[\\/]files[\\/]/, ""));
    const own = limited({ ...launch, cwd }, goal.allow);
    const submission = sandbox?.confine(own, home) ?? own;
    const examinerFor = examinerIn(workFolder, goal, sandbox);
    const absent = Object.fromEntries(lacking.map((it) => [it, `the submission has no ${it}`]));

    const results = new Map<string, string | null>();
    const proven = new Set<string>();
    while (results.size < names.length) {
      const wanted = names.filter((name) => !results.has(name));
      const examiner = examinerFor({ seed, wanted, absent });
      const session = await withSecondTry(async () => {
        const value = await runSession({ examiner, submission, limitMs, signal });
        return { value, doubts: value.mishap ? [value.mishap.cause] : [] };
      }, proven);
      for (const name of wanted) {
        const result = session.results.get(name);
        if (result !== undefined) results.set(name, result);
      }
      const { test, cause } = session.mishap ?? {};
      if (cause && test !== undefined && wanted.includes(test)) {
        results.set(test, cause);
        continue;
      }
      const why = cause ? `while it was imported, ${cause}` : (session.fault ?? "it was not run");
      for (const name of wanted) if (!results.has(name)) results.set(name, why);
    }
    return names.map((name) => results.get(name) as string | null);
  });
}

export function criterionOfTests({ name, points, names, tests }: ListedGoal): Criterion {
  const demand = `Pass the ${counted(names.length, "test")} of ${tests}, which share the points equally.`;
  return { id: name, points, demand };
}

export function judgeTests(
  { name: id, names }: ListedGoal,
  results: TestResults,
): { check: Check; printout: Printout } {
  const failed = names.flatMap((name, at) => {
    const detail = results[at];
    return detail === null ? [] : { name, cause: detail.split("\n")[0].slice(0, LONGEST_CAUSE) };
  });
  const passes = names.length - failed.length;
  const isOneFault = failed.length > 1 && failed.every(({ cause }) => cause === failed[0].cause);
  const shown = failed.slice(0, MOST_NAMED);
  const causes = isOneFault
    ? [`${shown.map(({ name }) => name).join(", ")}: ${failed[0].cause}`]
    : shown.map(({ name, cause }) => `${name}: ${cause}`);
  const more = failed.length > MOST_NAMED ? `; and ${failed.length - MOST_NAMED} more` : "";
  const failures = failed.length > 0 ? ` Failed: ${causes.join("; ")}${more}.` : "";
  const lines = names.map((name, at) =>
    results[at] === null
      ? `passed  ${name}`
      : `FAILED  ${name}\n${results[at]?.replace(/^/gm, "          ")}`,
  );
  return {
    check: {
      id,
      passed: failed.length === 0,
      ...(passes > 0 && failed.length > 0 && { share: passes / names.length }),
      reason: `Passed ${passes} of ${counted(names.length, "test")}.${failures}`,
    },
    printout: { title: `The tests of ${id}`, text: lines.join("\n") },
  };
}
