/** One run of `grade`: from its flags to marks, a gradebook and feedback. */

import { dirname, resolve } from "node:path";
import { readSeed } from "../../arena/flags/board-flags.js";
import { hashOfFiles } from "../../bots/package.js";
import { isDocument } from "../../bots/paths.js";
import type { Flags } from "../../catalogue/flags.js";
import { type ClassRequest, gatherClass } from "../../classroom/bots/class.js";
import type { StudentBot } from "../../classroom/bots/discover.js";
import { checkFeedbackFolder } from "../../classroom/feedback/write-feedback.js";
import { leftAlone, type SavedGradebook } from "../../classroom/gradebook/gradebook.js";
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
import { type ClassWork, findEdition, nameOfEdition, saveEdition } from "../../store/editions.js";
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
  readonly work: ClassWork;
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
    const { students, work, isOwn, mark, markQuickly } = await task.gather({
      ...request,
      pickedFor: (submission) => overrides?.pickedFor(submission),
    });
    overrides?.check(students, earlier?.rows.map(({ name }) => name) ?? [], judgement.outOf);
    if (feedback !== undefined) checkFeedbackFolder(feedback);
    const privatePaths = [...operands, dirname(database), dirname(flags.text("scheme") ?? ".")];
    const sandbox = await chooseSandbox(flags, { isOwn, privatePaths, say: watcher.say });
    const assignment = assignmentOf(task, flags, database);
    const marking = { ...how, sandbox, assignment };
    let edition = earlier?.edition;
    let store: Store | undefined;
    try {
      const marks = await interruptible(async (signal) => {
        if (markQuickly && !flags.has("db")) return markQuickly({ ...marking, signal });
        store = await Store.open(database, "write");
        edition = chooseEdition(store, assignment, work, earlier, watcher.say);
        return mark({ ...marking, assignment: nameOfEdition(assignment, edition), store, signal });
      }).finally(() => watcher.clear());
      const named = { ...judgement, assignment: nameOfEdition(judgement.assignment, edition) };
      if (marks) return publishMarks(marks, named, flags, watcher.say, isOwn);
      watcher.say("Stopped. All that was finished is kept, and the same command resumes.");
      process.exitCode = 1;
    } finally {
      store?.close();
    }
  });
}

/** Another week's work gets new boards, and may not go into this week's gradebook. */
function chooseEdition(
  store: Store,
  assignment: string,
  work: ClassWork,
  earlier: SavedGradebook | undefined,
  say: (text: string) => void,
): number {
  const edition = findEdition(store, assignment, work, earlier?.edition);
  if (earlier?.edition && earlier.edition !== edition) {
    throw leftAlone(`${earlier.path}: most of these students had other work when it was written`);
  }
  if (edition > 1)
    say(`By its submissions, this is assignment number ${edition} with this scheme.`);
  saveEdition(store, assignment, edition, work);
  return edition;
}

async function botTask(flags: Flags, subject: string): Promise<Task> {
  const entry = findEntry(subject);
  const goals = await readGoals(entry, flags.text("scheme"));
  const { title, points } = goals;
  const gather = async (request: Request): Promise<Marker> => {
    const found = await gatherClass({ ...request, entry, goals, home: resolve() });
    return {
      students: found.students,
      work: classWorkOf(found.students),
      isOwn: isOwnWork(found.students),
      async mark(marking) {
        const marks = await markClass(marking, found, goals);
        return marks && { ...marks, subject: entry.game.id, title, roster: request.roster };
      },
    };
  };
  return { subject: entry.game.id, title, points, gather };
}

/** It must not depend on the goals, which decide whether a bot's package holds its documents. */
function classWorkOf(students: readonly StudentBot[]): ClassWork {
  return new Map(
    students.flatMap(({ name, parent, source, work }) => {
      const files = (source ?? work)?.files.filter(({ path }) => !isDocument(path));
      return parent && files ? [[name, hashOfFiles(files)]] : [];
    }),
  );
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
    const work = new Map(
      students.flatMap(({ name, fingerprint }) => (fingerprint ? [[name, fingerprint]] : [])),
    );
    return { students, work, isOwn: isOwnWork(students), mark, markQuickly };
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
