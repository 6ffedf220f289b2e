/** One run of `grade`: from its flags to marks, a gradebook and feedback. */

import { dirname, resolve } from "node:path";
import { readSeed } from "../../arena/flags/board-flags.js";
import type { Flags } from "../../catalogue/flags.js";
import { type ClassRequest, gatherClass } from "../../classroom/bots/class.js";
import { checkFeedbackFolder } from "../../classroom/feedback/write-feedback.js";
import { criteriaOf } from "../../classroom/lab/checklist.js";
import { readLabScheme, USUAL_SCHEME } from "../../classroom/lab/scheme.js";
import { gatherLabs, markLabs } from "../../classroom/marks/mark-labs.js";
import { type LabMarking, type Marking, type Marks, outOf } from "../../classroom/marks/marks.js";
import type { Ownership } from "../../classroom/roster/match.js";
import { markClass } from "../../classroom/scheme/mark-class.js";
import { readGoals } from "../../classroom/scheme/read-goals.js";
import { InputError } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import { readTextFile } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { Store } from "../../store/store.js";
import { interruptible, outlastReader } from "../../terminal/interrupt.js";
import { ProgressBar } from "../../terminal/reports/progress.js";
import { readJobs } from "../../tournament/flags.js";
import type { Invocation } from "../command.js";
import { chooseSandbox, isOwnWork } from "../sandbox-flags.js";
import { MARKS_DATABASE } from "./flags.js";
import { publishMarks } from "./publish-marks.js";
import { readClassFlags } from "./read-class.js";
import { type Assignment, assignmentOf, readJudgement } from "./read-judgement.js";

const LAB = "lab";

type Request = Omit<ClassRequest, "entry" | "home">;

interface Task extends Assignment {
  gather(request: Request): Promise<Marker>;
}

/** For a class whose submissions have been gathered. */
interface Marker {
  readonly students: readonly (Ownership & { readonly name: string })[];
  readonly isOwn: boolean;
  mark(marking: Marking): Promise<Marks | undefined>;
  /** Present if nothing is worth keeping, so that a student who checks their work is left no file. */
  markQuickly?(marking: LabMarking): Promise<Marks>;
}

export async function runGrade({
  operands: [subject, ...operands],
  flags,
}: Invocation): Promise<void> {
  const watcher = new Progress(subject === LAB ? "submissions" : "games");
  const how = {
    seed: flags.has("seed") ? readSeed(flags) : undefined,
    jobs: readJobs(flags),
    watcher,
  };
  const [csv, feedback, database = MARKS_DATABASE] = ["csv", "feedback", "db"].map((name) =>
    flags.text(name),
  );
  if (database === "" || (csv && resolve(csv) === resolve(database))) {
    throw new InputError("--db needs a file of its own");
  }
  outlastReader();

  await withWorkFolder(async (workFolder) => {
    const task = await (subject === LAB ? labTask(flags, workFolder) : botTask(flags, subject));
    const request = { ...(await readClassFlags(flags, database)), operands, say: watcher.say };
    const judgement = await readJudgement(flags, task, request);
    const { overrides, earlier } = judgement;
    const { students, isOwn, mark, markQuickly } = await task.gather({
      ...request,
      entryFor: (submission) => overrides?.entryFor(submission),
    });
    overrides?.check(students, earlier?.rows.map(({ name }) => name) ?? [], judgement.outOf);
    if (feedback !== undefined) checkFeedbackFolder(feedback);
    const privatePaths = [...operands, dirname(database), dirname(flags.text("scheme") ?? ".")];
    const sandbox = await chooseSandbox(flags, { isOwn, privatePaths, say: watcher.say });
    const marking = { ...how, sandbox, assignment: assignmentOf(subject, flags, database) };
    let store: Store | undefined;
    try {
      const marks = await interruptible(async (signal) => {
        if (markQuickly && !flags.has("db")) return markQuickly({ ...marking, signal });
        store = await Store.open(database, "write");
        return mark({ ...marking, store, signal });
      }).finally(() => watcher.clear());
      if (marks) return publishMarks(marks, judgement, flags, watcher.say, isOwn);
      watcher.say("Stopped. All that was finished is kept, and the same command resumes.");
      process.exitCode = 1;
    } finally {
      store?.close();
    }
  });
}

async function botTask(flags: Flags, subject: string): Promise<Task> {
  const entry = findEntry(subject);
  const goals = await readGoals(entry, flags.text("scheme"));
  const { title, points } = goals;
  const gather = async (request: Request): Promise<Marker> => {
    const found = await gatherClass({ ...request, entry, goals, home: resolve() });
    return {
      students: found.students,
      isOwn: isOwnWork(found.students),
      async mark(marking) {
        const assignment = `${marking.assignment} (${title})`;
        const marks = await markClass({ ...marking, assignment }, found, goals);
        return marks && { ...marks, subject: entry.game.id, title, roster: request.roster };
      },
    };
  };
  return { subject: entry.game.id, title, points, gather };
}

function labTask(flags: Flags, workFolder: string): Task {
  if (flags.has("entry"))
    throw new InputError("grade lab takes no --entry: a lab has its own four files");
  const path = flags.text("scheme");
  const scheme = path === undefined ? USUAL_SCHEME : readTextFile(path, readLabScheme);
  const { title } = scheme;
  const gather = async (request: Request): Promise<Marker> => {
    const found = await gatherLabs(request, workFolder);
    const mark = async (marking: LabMarking): Promise<Marks> => {
      const marks = await markLabs(marking, found, scheme);
      return { ...marks, subject: LAB, title, roster: request.roster };
    };
    const { students } = found;
    const markQuickly = students.length === 1 ? mark : undefined;
    return { students, isOwn: isOwnWork(students), mark, markQuickly };
  };
  return { subject: LAB, title, points: outOf(criteriaOf(scheme)), gather };
}

/** A bar on stderr, once it is known how much there is to do. */
class Progress {
  readonly #unit: string;
  #bar?: ProgressBar;

  constructor(unit: string) {
    this.#unit = unit;
  }

  readonly say = (text: string): void => {
    this.clear();
    // What follows is another stage, with a total of its own.
    this.#bar = undefined;
    process.stderr.write(`${printable(text)}\n`);
  };

  show(done: number, total: number, waitingFor: readonly string[] = [], unit = this.#unit): void {
    this.#bar ??= new ProgressBar(total, process.stderr, unit);
    this.#bar.update(
      done,
      waitingFor.length > 0 ? `, waiting for ${printable(waitingFor.join(", "))}` : "",
    );
  }

  clear(): void {
    this.#bar?.clear();
  }
}
