/** What feedback says, on a page and as plain text alike. */
import type { Check, Criterion } from "../../arena/scheme/assessment.js";
import { capitalized, counted, printable } from "../../core/values/text.js";
import { decisionsOn, type Grade, type Grades } from "../gradebook/grades.js";
import { earned, markOf, outOf } from "../marks/marks.js";

export type Scale = Pick<Grades, "title" | "criteria" | "outOf">;

export function headline({ outOf }: Scale, { mark }: Grade): string {
  return mark === null ? "your teacher decides the mark" : `${mark} out of ${outOf}`;
}

export function summary(scale: Scale, grade: Grade): string {
  const { checks } = grade;
  if (grade.earned === null) return "Not marked by the scheme";
  const passed = `${checks.filter((check) => check.passed).length} of ${checks.length} passed`;
  const most = outOf(scale.criteria);
  if (most === scale.outOf && grade.mark === grade.earned) return passed;
  return `${passed}, for ${markOf(scale.criteria, grade)} of ${counted(most, "point")}`;
}

export function outcomeOf({ passed, share }: Check): string {
  return passed ? "passed" : share ? "partly passed" : "not passed";
}

export function verdict({ points }: Criterion, check: Check): string {
  return `${outcomeOf(check)}, ${earned(points, check)} of ${counted(points, "point")}`;
}

/** What was marked and what was passed over, and the teacher's own decisions. */
export function aboutSubmission(grade: Grade): string[] {
  const { marked, undecided, override, mark } = grade;
  const decisions = decisionsOn(grade);
  const isNamed = decisions.some((line) => line.startsWith("marked:"));
  return [
    ...(marked && !isNamed && grade.earned !== null ? [`marked: ${marked}`] : []),
    ...(undecided && mark === null ? [undecided] : []),
    ...decisions,
    ...(override?.comment ? [`your teacher's comment: ${override.comment}`] : []),
  ].map((line) => printable(capitalized(line)));
}

/** All but the games, as lines. */
export function plainFeedback(scale: Scale, grade: Grade): string[] {
  const { name, checks, remarks = [], printouts = [] } = grade;
  const paragraphs = [
    [scale.title, `${name}: ${headline(scale, grade)}`, summary(scale, grade)],
    aboutSubmission(grade),
    ...checks.map((check, at) => {
      const criterion = scale.criteria[at];
      return [`${check.id}: ${verdict(criterion, check)}`, criterion.demand, check.reason];
    }),
    remarks,
    ...printouts.map(({ title, text }) => [title, ...text.replaceAll("\t", "    ").split(/\r?\n/)]),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [...lines.map(printable), ""] : []));
}
