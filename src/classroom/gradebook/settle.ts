/** Brings a run's marks together with the roster, the overrides and the earlier gradebook. */
import { InputError } from "../../core/errors.js";
import { inNameOrder, type Marks, pointsFor } from "../marks/marks.js";
import { labelOf } from "../roster/identify.js";
import type { Enrolled } from "../roster/read-roster.js";
import {
  type Gradebook,
  type GradebookRow,
  goalHeadings,
  importFault,
  type SavedGradebook,
} from "./gradebook.js";
import { type Grade, type Grades, gradeOf, noteOn } from "./grades.js";
import type { Overrides } from "./overrides.js";
import { MISSING, type ToCheck } from "./short-list.js";

export interface Judgement {
  /** As the gradebook names it. */
  readonly assignment: string;
  readonly outOf: number;
  readonly overrides?: Overrides;
  readonly earlier?: SavedGradebook;
}

export interface Settled {
  /** One for each submission, and one for each absent student whom the teacher gave a mark. */
  readonly grades: Grades;
  /** Only rows that a platform can import. */
  readonly gradebook: Gradebook;
  /** Those of its rows that this run has left as they were. */
  readonly kept: readonly GradebookRow[];
  readonly toCheck: readonly ToCheck[];
  /** Whether this run marked only a part of the class, and not this student. */
  isUnseen(name: string): boolean;
}

/** What becomes of one student's row. */
interface Outcome {
  readonly person: Grade;
  /** The earlier gradebook's. */
  readonly before?: GradebookRow;
  readonly stays?: GradebookRow;
  /** Why they can have no new row. */
  readonly fault?: string;
}

export function settle(marks: Marks, judgement: Judgement): Settled {
  const { criteria, roster } = marks;
  const { assignment, outOf, earlier } = judgement;
  const submitted = marks.students.map((student) => gradeWith(marks, judgement, student));
  const people = submitted.flatMap((grade) => ownersOf(grade, submitted, marks, judgement));
  const absent = absentees(people, marks, judgement);
  const outcomes = [...people, ...absent].map((person) => outcomeOf(person, marks, earlier));

  const unclaimed =
    earlier?.rows.filter((row) => !outcomes.some(({ before }) => before === row)) ?? [];
  const kept = [...outcomes.flatMap(({ stays }) => stays ?? []), ...unclaimed];
  const written = outcomes
    .filter(({ stays, fault }) => !stays && !fault)
    .map(({ person }) => rowOf(person, marks, judgement));
  const goals = goalHeadings(
    criteria.map(({ id }) => id),
    roster,
  );
  const gradebook = { assignment, goals, rows: inNameOrder([...written, ...kept]) };
  if (earlier) checkNothingIsLost(earlier, gradebook, kept, marks, outOf);

  const given = absent.filter(({ mark }) => mark !== null);
  const students = [...submitted, ...given].map((grade) => withEdit(grade, outcomes));
  const isPartial =
    unclaimed.length > 0 || outcomes.some(({ stays, fault }) => stays && fault === MISSING);
  const seen = new Set([...people, ...given].map((person) => nameOf(person, marks)));
  return {
    grades: { ...marks, outOf, students },
    gradebook,
    kept,
    toCheck: outcomes.flatMap((outcome) => toCheckFor(outcome, marks)),
    isUnseen: (name) => isPartial && !seen.has(name),
  };
}

function outcomeOf(person: Grade, marks: Marks, earlier?: Gradebook): Outcome {
  const { name, enrolled } = person;
  const before =
    earlier?.rows.find((row) => enrolled && row.enrolled === enrolled) ??
    earlier?.rows.find((row) => !row.enrolled && row.name === name);
  const isKept = before && (isEdited(before, person) || outlasts(before, person, marks));
  return {
    person,
    before,
    stays: isKept ? { ...before, enrolled } : undefined,
    fault: faultOf(person, marks),
  };
}

/** So that a student's page tells the mark that the gradebook has. */
function withEdit(grade: Grade, outcomes: readonly Outcome[]): Grade {
  const row = outcomes.find(({ person }) => person === grade)?.stays;
  if (!row || !isEdited(row, grade)) return grade;
  return { ...grade, mark: typeof row.mark === "number" ? row.mark : null, isEdited: true };
}

function toCheckFor({ person, stays, fault }: Outcome, marks: Marks): ToCheck[] {
  const reason = stays ? changeSince(stays, person, fault) : (fault ?? person.review);
  return reason ? [{ name: nameOf(person, marks), reason, computed: person.earned }] : [];
}

function gradeWith(
  { criteria }: Marks,
  { outOf, overrides }: Judgement,
  student: Marks["students"][number],
): Grade {
  return gradeOf(student, criteria, outOf, overrides?.for(student));
}

/** A group's mark goes to each of its members, but for one who submitted alone. */
function ownersOf(
  grade: Grade,
  all: readonly Grade[],
  marks: Marks,
  judgement: Judgement,
): Grade[] {
  if (!grade.members) return [grade];
  return grade.members.flatMap((enrolled) => {
    if (all.some((other) => other.enrolled === enrolled)) return [];
    const member = { ...grade, name: enrolled.name, enrolled };
    const own = judgement.overrides?.for(member);
    const groups = all.filter(({ members }) => members?.includes(enrolled));
    if (groups[0] !== grade) return [];
    const undecided =
      groups.length > 1
        ? `they are in several groups that submitted: ${groups.map(({ name }) => name).join(", ")}`
        : grade.undecided;
    const shared = groups.length > 1 ? undefined : grade.override;
    const override = own ? { ...shared, ...own } : shared;
    return gradeOf({ ...member, undecided }, marks.criteria, judgement.outOf, override);
  });
}

/** Students of the roster with no submission of their own. The teacher may give them a mark. */
function absentees(people: readonly Grade[], marks: Marks, judgement: Judgement): Grade[] {
  const present = new Set(people.map(({ enrolled }) => enrolled));
  const listed = new Set<Enrolled>([...marks.missing, ...(judgement.overrides?.enrolled ?? [])]);
  return [...listed]
    .filter((enrolled) => !present.has(enrolled))
    .map((enrolled) => gradeWith(marks, judgement, { name: enrolled.name, enrolled, checks: [] }));
}

/** Why this student can have no row. */
function faultOf(grade: Grade, { roster }: Marks): string | undefined {
  const { enrolled, doubt, mark, undecided } = grade;
  if (roster && !enrolled) {
    const reason = doubt?.reason ?? "It is no student's submission.";
    return `not matched with the roster: ${reason}${undecided ? ` Also, ${undecided}` : ""}`;
  }
  if (mark === null)
    return undecided
      ? `no mark: ${[undecided, noteOn(grade)].filter(Boolean).join("; ")}`
      : MISSING;
  return roster && enrolled && importFault(roster, enrolled);
}

/** A mark that was typed over ours stays, until the overrides give a new one. */
function isEdited({ mark, computed }: GradebookRow, now: Grade): boolean {
  return mark !== computed && !(now.override?.mark && now.mark !== computed);
}

/** Whether an earlier mark stays because this run has none to put in its place. */
function outlasts(before: GradebookRow, now: Grade, { roster }: Marks): boolean {
  if (now.mark !== null)
    return now.earned === null && now.mark === before.mark && !now.override?.comment;
  const isWithdrawn = before.overrides && before.points.every((points) => points === null);
  return !isWithdrawn && (!roster || now.enrolled !== undefined);
}

/** What the teacher should know about a row that stays. */
function changeSince(before: GradebookRow, now: Grade, fault?: string): string | undefined {
  const { penalty } = now.override ?? {};
  if (fault === MISSING) {
    const isPending = penalty && !before.note.includes(`penalty: ${penalty}%`);
    return isPending ? "the penalty is not applied until their work is marked again" : undefined;
  }
  if (fault) return `${fault}; the earlier mark of ${before.mark} stays`;
  if (now.mark === before.computed) return undefined;
  return `the mark of ${before.mark}, typed into the gradebook, stays, but the work now gets ${now.mark}, not ${before.computed}`;
}

function nameOf({ name, enrolled }: Grade, { roster }: Marks): string {
  return roster && enrolled ? labelOf(roster, enrolled) : name;
}

function rowOf(grade: Grade, { criteria }: Marks, { outOf, overrides }: Judgement): GradebookRow {
  const { name, enrolled, mark, earned, checks, override } = grade;
  return {
    ...{ name, enrolled, outOf, mark: mark ?? "", computed: mark },
    points: earned === null ? criteria.map(() => null) : pointsFor(criteria, checks),
    note: noteOn(grade),
    overrides: override && overrides?.path,
  };
}

/** An earlier row that cannot stay as it is stops the run, since it may be the only record. */
function checkNothingIsLost(
  earlier: SavedGradebook,
  { goals, rows }: Gradebook,
  kept: readonly GradebookRow[],
  { roster }: Marks,
  outOf: number,
): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${earlier.path}: ${cause}, so it is left alone; choose another name`);
  };
  if (`${goals}` !== `${earlier.goals}` && (kept.length > 0 || earlier.isResaved)) {
    refuse("it has other goals or columns, and marks that this run would not write again");
  }
  for (const { name, enrolled, outOf: most } of kept) {
    if (most !== outOf) refuse(`it has a mark for ${name} out of ${most}, not ${outOf}`);
    if (roster && (!enrolled || importFault(roster, enrolled))) {
      refuse(`it has a mark for ${name}, whom this roster does not identify`);
    }
  }
  if (!roster && kept.length > 0 && earlier.hasIdentifiers) {
    refuse("it was written with a --roster, and this run has none");
  }
  const reworded = earlier.rows.find((old) =>
    rows.some(
      (row) =>
        row.name === old.name &&
        row.enrolled === old.enrolled &&
        row.computed === old.computed &&
        !row.note.includes(old.note),
    ),
  );
  if (earlier.isResaved && reworded) {
    refuse(`the note on ${reworded.name} may be yours (comments belong in --overrides)`);
  }
}
