/** Marks submissions against a whole scheme: its games, and its tests. */
import type { Criterion } from "../../arena/scheme/assessment.js";
import { NO_NOTES } from "../../bots/class-notes.js";
import { nameSubmissions } from "../../bots/submission.js";
import type { ClassOfBots } from "../bots/class.js";
import type { StudentWork } from "../bots/student-bot.js";
import { chooseSeed, inNameOrder, type MarkedStudent, type Marks } from "../marks/marks.js";
import { markTests, type Tested } from "../tests/mark-tests.js";
import { type BotMarking, markBots } from "./mark-bots.js";
import type { Goals } from "./read-goals.js";

type ClassMarks = Omit<Marks, "subject" | "title">;

/** Returns nothing if it was stopped. */
export async function markClass(
  marking: BotMarking,
  found: ClassOfBots,
  { allow, goalsFor, hasGames, tests, order }: Goals,
): Promise<ClassMarks | undefined> {
  if (tests.length === 0) return markBots(marking, found, goalsFor, allow);
  const students = inNameOrder(nameSubmissions(found.students, [])).map((student) => ({
    ...student,
    work: student.work ?? student.source,
  }));
  const seed = await chooseSeed(marking, () => false);
  const { criteria, tested } = await markTests(marking, tests, seed, students);
  const played = hasGames
    ? await markBots({ ...marking, seed }, found, goalsFor, allow)
    : { criteria: [], students: students.map((student) => ({ ...student, checks: [] })) };
  if (!played) return undefined;

  const inOrder = <T extends Pick<Criterion, "id">>(items: readonly T[]): T[] =>
    items.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  return {
    seed,
    criteria: inOrder([...played.criteria, ...criteria]),
    students: played.students.map((student, at) => {
      const both = combined(student, tested[at]);
      return { ...both, checks: both.undecided === undefined ? inOrder(both.checks) : [] };
    }),
    missing: found.missing,
    notes: found.notesOn(students),
  };
}

function combined(played: MarkedStudent, tested: Tested): MarkedStudent {
  const marked = new Set([played.marked, ...(tested.marked?.split(", ") ?? [])]);
  return {
    ...played,
    checks: [...played.checks, ...tested.checks],
    printouts: [...(played.printouts ?? []), ...(tested.printouts ?? [])],
    marked: [...marked].filter(Boolean).join(", ") || undefined,
    passedOver: [...(played.passedOver ?? []), ...(tested.passedOver ?? [])].filter(
      (it) => !marked.has(it),
    ),
    undecided: played.undecided ?? tested.undecided,
    unsure: played.unsure ?? tested.unsure,
    review: played.review ?? tested.review,
  };
}

/**
 * One student's work, for a caller that has no class and no command line. `source` is the bot, if
 * the scheme has games, and `work` has all the files, if it has tests.
 */
export async function markSubmission(
  marking: BotMarking,
  submission: StudentWork & { readonly name: string },
  goals: Goals,
): Promise<{ criteria: readonly Criterion[]; student: MarkedStudent } | undefined> {
  const students = [{ ...submission, origin: submission.name, owned: [] }];
  const marks = await markClass(marking, { students, missing: [], notesOn: () => NO_NOTES }, goals);
  return marks && { criteria: marks.criteria, student: marks.students[0] };
}
