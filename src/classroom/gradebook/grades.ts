/** From points to the marks that count: scaled, and with the teacher's own decisions. */

import type { Criterion } from "../../arena/scheme/assessment.js";
import { withoutIdentifiers } from "../../bots/class-notes.js";
import { rounded } from "../../core/values/text.js";
import { type MarkedStudent, type Marks, markOf, outOf, pointsFor } from "../marks/marks.js";
import { withDoubts } from "./doubts.js";
import type { Override } from "./overrides.js";

export interface Grade extends MarkedStudent {
  /** Null if the teacher must look. */
  readonly mark: number | null;
  /** What the work earns by the scheme alone, scaled. Null if it was not marked. */
  readonly earned: number | null;
  readonly override?: Override;
  /** Whether the mark was typed into the gradebook. */
  readonly isEdited?: boolean;
}

export interface Grades extends Omit<Marks, "students"> {
  readonly outOf: number;
  readonly students: readonly Grade[];
}

export function gradeOf(
  marked: MarkedStudent,
  criteria: readonly Criterion[],
  most: number,
  override?: Override,
): Grade {
  const student = withDoubts(marked, criteria);
  const isMarked = student.undecided === undefined && student.checks.length > 0;
  const scale = most / (outOf(criteria) || 1);
  // A scheme's own points keep all their decimals.
  const tidy = (mark: number): number => Math.min(most, Number(rounded(mark)));
  const points = isMarked ? markOf(criteria, student) : null;
  const earned = points === null || scale === 1 ? points : tidy(points * scale);
  const { mark: given, penalty = 0 } = override ?? {};
  const isAmbiguous = student.doubt !== undefined && student.doubt.candidates.length > 0;
  const base = given ? (given.value * most) / (given.outOf ?? most) : isAmbiguous ? null : earned;
  const mark = base === null || (!given && !penalty) ? base : tidy(base * (1 - penalty / 100));
  return { ...student, earned, mark, override };
}

/** Which of a student's files counted, and what the teacher changed. The student may read them. */
export function decisionsOn(grade: Grade): string[] {
  const { marked, passedOver = [], override, isEdited, earned, mark } = grade;
  const isChosen = passedOver.length > 0 || override?.entry;
  const byScheme = earned === null ? "" : ` (the scheme gives ${earned})`;
  return [
    marked && isChosen && earned !== null && `marked: ${marked}`,
    passedOver.length > 0 &&
      `${earned === null ? "found" : "passed over"}: ${passedOver.join(", ")}`,
    (isEdited || override?.mark) && `mark set by the teacher${byScheme}`,
    !isEdited && mark !== null && override?.penalty && `penalty: ${override.penalty}%`,
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}

export function noteOn(grade: Grade): string {
  const { late, problem, forfeit, checks, override } = grade;
  const close = checks.filter((check) => check.close).map(({ id }) => id);
  const notes = [
    late && "late",
    close.length > 0 && `too close to be sure: ${close.join(", ")}`,
    problem !== undefined && `could not be run: ${problem}`,
    forfeit !== undefined && `forfeited: ${forfeit}`,
    ...decisionsOn(grade),
    override?.comment && `comment: ${override.comment}`,
  ];
  return notes.filter(Boolean).join("; ");
}

/** What `--json` prints. */
export function gradesReport({ subject, seed, criteria, students, outOf, notes }: Grades): object {
  return {
    game: subject,
    seed,
    students: students.map((student) => {
      const points = pointsFor(criteria, student.checks);
      return {
        name: student.name,
        mark: student.mark,
        outOf,
        checks: student.checks.map(({ share, close = false, ...check }, at) => ({
          ...check,
          close,
          points: points[at],
        })),
        problem: student.problem ?? null,
        remarks: student.remarks ?? [],
        marked: student.marked ?? null,
        passedOver: student.passedOver ?? [],
        note: [student.mark === null && student.undecided, noteOn(student)]
          .filter(Boolean)
          .join("; "),
      };
    }),
    ...withoutIdentifiers(notes),
  };
}
