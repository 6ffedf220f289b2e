/** The lab's checks, and how what they find becomes a student's assessment. */
import type { Assessment, Check, Criterion, Printout } from "../../arena/scheme/assessment.js";
import { checkAim, checkChase } from "./checks/aim-check.js";
import { checkEndings } from "./checks/ending-check.js";
import { checkGrid, checkSingleton, checkSizes } from "./checks/maze-checks.js";
import { checkDirections, checkEdges, checkMarks, checkWalls } from "./checks/move-checks.js";
import { checkScreen } from "./checks/screen-check.js";
import { checkHeroStart, checkMinotaurStart } from "./checks/start-checks.js";
import { CHECK_IDS, type CheckId, type LabScheme } from "./scheme.js";
import type { StudentLab } from "./student-lab.js";

/** Returns what it saw, or throws a Finding. */
type Checker = (lab: StudentLab, scheme: LabScheme) => Promise<string>;

export const CHECKLIST: Readonly<Record<CheckId, [demand: string, check: Checker]>> = {
  a: ["Every Maze() is the same object, and keeps its contents", checkSingleton],
  b: ["The grid matches the file", checkGrid],
  c: ["A maze of another size works too", checkSizes],
  d: ["The hero starts on s", checkHeroStart],
  e: ["Nobody walks through a wall, and the minotaur never steps on f", checkWalls],
  f: ["The hero moves in all four directions", checkDirections],
  g: ["The minotaur starts on a random floor cell", checkMinotaurStart],
  h: ["A move leaves a space behind, and adds one new letter", checkMarks],
  i: ["The minotaur aims again", checkAim],
  j: ["The program ends at the exit, and when the hero is caught", checkEndings],
  chase: ["The minotaur moves closer to the hero", checkChase],
  edge: ["Nobody leaves a maze that has no outer wall", checkEdges],
  screen: ["The program draws each turn, survives a wrong key, and says who won", checkScreen],
};

/** One fault that fails this many checks may cost more points than it deserves. */
const MANY_CHECKS = 3;

export interface Outcome extends Check {
  readonly id: CheckId;
  /** A stack trace, or the maze at that moment. */
  readonly evidence?: string;
  /** The same for all checks that one fault has failed. */
  readonly cause?: string;
}

export function criteriaOf({ points, aims }: LabScheme): (Criterion & { id: CheckId })[] {
  return CHECK_IDS.filter((id) => points[id] > 0).map((id) => {
    const when = id === "i" ? ` ${aims.replaceAll("-", " ")}` : "";
    return { id, points: points[id], demand: CHECKLIST[id][0] + when };
  });
}

/** Each fault is told once, at the first check that it fails. */
export function assessmentOf(
  outcomes: readonly Outcome[],
  { points }: LabScheme,
): Required<Omit<Assessment, "review">> & Assessment {
  const marked = outcomes.filter(({ id }) => points[id] > 0);
  const unmarked = outcomes.filter(({ id }) => points[id] === 0);
  const failed = [...marked, ...unmarked].filter(({ passed }) => !passed);
  const firstWith = ({ cause }: Outcome): Outcome | undefined =>
    failed.find((other) => other.cause === cause);
  const faults = failed.filter((outcome) => firstWith(outcome) === outcome);

  const checks = marked.map((outcome): Check => {
    const { id, passed, reason } = outcome;
    const isRepeat = !passed && !faults.includes(outcome);
    return {
      id,
      passed,
      reason: isRepeat ? `See check ${firstWith(outcome)?.id}: it is the same fault.` : reason,
    };
  });
  const remarks = faults.filter((fault) => unmarked.includes(fault)).map(({ reason }) => reason);
  const printouts = faults.flatMap(({ id, evidence }): Printout[] =>
    evidence ? [{ title: `Check ${id}`, text: evidence }] : [],
  );
  return { checks, remarks, printouts, review: reviewOf(marked) };
}

function reviewOf(marked: readonly Outcome[]): string | undefined {
  const failed = marked.filter(({ passed }) => !passed);
  for (const { cause, reason } of failed) {
    const ids = failed.filter((other) => other.cause === cause).map(({ id }) => id);
    if (ids.length >= MANY_CHECKS) return `one fault fails checks ${ids.join(", ")}: ${reason}`;
  }
  return undefined;
}
