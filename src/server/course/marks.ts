/** Which version counts for a student, and their mark. Both follow from what is stored. */

import { inNameOrder } from "../../classroom/marks/marks.js";
import { printable, rounded } from "../../core/values/text.js";
import type { Person } from "./people.js";
import type { Assignment } from "./read-course.js";
import type { Decision, Term } from "./term.js";
import { PRACTICE, type Upload, type Verdict } from "./uploads.js";

export interface WorkStatus {
  readonly person: Person;
  readonly due: number;
  readonly decision: Decision;
  readonly versions: readonly Upload[];
  readonly counted?: Upload;
  readonly stage: "open" | "missing" | "marking" | "marked";
  /** On the secret boards. */
  readonly verdict?: Verdict;
  readonly mark?: number;
  readonly outOf: number;
}

export function statusOf(term: Term, assignment: Assignment, person: Person): WorkStatus {
  const due = term.dueFor(assignment.name, person);
  const decision = term.decisionOn(assignment, person);
  const versions = term.uploads.of(person, assignment.name);
  const onTime = versions.filter(({ received }) => received <= due);
  const counted =
    versions.find(({ id }) => id === decision.upload) ??
    onTime.findLast((upload) => !isBroken(upload)) ??
    onTime.at(-1);
  const isOpen = Date.now() <= due;
  const verdict = isOpen ? undefined : counted?.verdicts.get(assignment.purpose);
  const stage = isOpen ? "open" : !counted ? "missing" : verdict ? "marked" : "marking";
  const { outOf } = assignment;
  const mark =
    decision.mark === undefined ? verdict?.mark : rescaled(decision.mark, decision.outOf, outOf);
  return { person, due, decision, versions, counted, stage, verdict, mark, outOf };
}

/** The same share of another maximum. */
export function rescaled(mark: number, from: number | undefined, to: number): number {
  return !from || from === to ? mark : Number(rounded((mark / from) * to));
}

export function statusesOf(term: Term, assignment: Assignment): WorkStatus[] {
  return inNameOrder(term.people).map((person) => statusOf(term, assignment, person));
}

/** Whether the scheme has changed since the upload got its practice mark. */
export function isOutdated(term: Term, { assignment, verdicts }: Upload): boolean {
  const verdict = verdicts.get(PRACTICE);
  return verdict !== undefined && verdict.rules !== term.assignment(assignment)?.purpose;
}

/** The verdict to show. It has no mark if that was by an earlier scheme. */
export function practiceOf(term: Term, upload: Upload): Verdict | undefined {
  const verdict = upload.verdicts.get(PRACTICE);
  return verdict && isOutdated(term, upload)
    ? { ...verdict, mark: undefined, outOf: undefined }
    : verdict;
}

function isBroken({ verdicts }: Upload): boolean {
  const verdict = verdicts.get(PRACTICE);
  return verdict !== undefined && !verdict.accepted && !verdict.isOurFault;
}

/** Why the teacher should look at this student's work. */
export function concernsAbout(status: WorkStatus): string[] {
  const isSetByHand = status.decision.mark !== undefined;
  return [
    ...(isSetByHand ? [] : concernsAboutWork(status)),
    ...changesSinceDecision(status),
  ].flatMap((concern) => (concern ? printable(concern) : []));
}

type Concern = string | false | undefined;

function concernsAboutWork(status: WorkStatus): Concern[] {
  const { versions, counted, due, decision, verdict, stage } = status;
  const later = decision.upload ? [] : versions.filter(({ id }) => id > (counted?.id ?? 0));
  const broken = later.findLast(({ received }) => received <= due);
  const late = later.findLast(({ received }) => received > due);
  const { problem } = verdict ?? counted?.verdicts.get(PRACTICE) ?? {};
  return [
    problem?.split(/\r?\n/)[0].replace(/\.?$/, "."),
    verdict?.review,
    stage === "open" && decision.due === due && "The work is marked when the extension ends.",
    broken && `Version ${broken.version} does not work, so version ${counted?.version} counts.`,
    late && `Version ${late.version} is late.`,
  ];
}

/** What the teacher could not know when they set a mark or chose a version. */
function changesSinceDecision({ versions, decision, mark, outOf }: WorkStatus): Concern[] {
  const isSetByHand = decision.mark !== undefined;
  const unseen = versions.findLast(({ received }) => received > (decision.saved ?? Infinity));
  const choice = isSetByHand ? "set the mark" : decision.upload !== undefined && "chose a version";
  return [
    unseen && choice && `Version ${unseen.version} came after you ${choice}, so it does not count.`,
    isSetByHand &&
      (decision.outOf ?? outOf) !== outOf &&
      `You gave ${decision.mark} out of ${decision.outOf}. The scheme has changed, so that is now ${mark} out of ${outOf}.`,
  ];
}

export function isReleased({ facts }: Term, { name }: Assignment): boolean {
  return facts.has(`released ${name}`);
}

/** A student with an extension sees nothing of the secret boards until it is over. */
export function showsMark(term: Term, assignment: Assignment, { stage }: WorkStatus): boolean {
  return isReleased(term, assignment) && stage !== "open";
}

export function release(term: Term, { name }: Assignment, isShown: boolean): void {
  const now = String(Date.now());
  if (isShown && !term.facts.has(`shown ${name}`)) term.setFact(`shown ${name}`, now);
  term.setFact(`released ${name}`, isShown ? now : undefined);
}

/** Released marks show their boards, so work that came after them gets boards of its own. */
export function boardsFor({ facts }: Term, { assignment, received, id }: Upload): string {
  const isKnown = received > Number(facts.get(`shown ${assignment}`) ?? Infinity);
  return `marks: ${assignment}${isKnown ? `: ${id}` : ""}`;
}
