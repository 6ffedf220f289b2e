/** A mark that may be low through no fault of the student's goes to the teacher. */
import type { Criterion } from "../../arena/scheme/assessment.js";
import { type MarkedStudent, markOf, outOf } from "../marks/marks.js";

const LACKED_MODULE = /No module named '([^'.]+)/;
/** Any other module is more likely a file that the student forgot. */
const KNOWN_PACKAGE =
  /^(numpy|scipy|pandas|matplotlib|networkx|sklearn|numba|torch|tensorflow|keras|jax|gymnasium|stable_baselines3|pygame|tqdm|colorama|typing_extensions|sortedcontainers)$/;
/** Python 3.12 allows more quotes in an f-string than its forerunners. */
const NEWER_SYNTAX = /SyntaxError: f-string/;

/** With a strong doubt, no points means no mark. Any mark that is not full is then listed. */
export function withDoubts(student: MarkedStudent, criteria: readonly Criterion[]): MarkedStudent {
  const { undecided, checks, review } = student;
  if (undecided !== undefined || checks.length === 0) return student;
  const points = markOf(criteria, student);
  if (points >= outOf(criteria)) return student;
  const { strong, weak } = doubtsAbout(student);
  if (points > 0 || !strong) return { ...student, review: strong ?? review ?? weak };
  return { ...student, undecided: `what was marked earns nothing, and ${strong}` };
}

function doubtsAbout(student: MarkedStudent): { strong?: string; weak?: string } {
  const { unsure, problem, forfeit, checks, printouts = [] } = student;
  const texts = [...checks.map(({ reason }) => reason), ...printouts.map(({ text }) => text)];
  const errors = [problem, forfeit, ...texts].join("\n");
  const [, module = ""] = LACKED_MODULE.exec(errors) ?? [];
  const lacked = module && `it needs ${module}, which is not installed here`;
  if (KNOWN_PACKAGE.test(module)) return { strong: `${lacked}; install it, and mark again` };
  if (lacked) return { strong: unsure, weak: `${lacked}, and not among its files` };
  return {
    strong: unsure,
    weak: NEWER_SYNTAX.test(errors) ? "it may need a newer Python" : undefined,
  };
}
