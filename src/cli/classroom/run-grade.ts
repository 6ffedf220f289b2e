/** One run of `grade`: from its flags to marks, a gradebook and feedback. */

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathFrom } from "../../bots/paths.js";
import type { Flags } from "../../catalogue/flags.js";
import { type ClassRequest, gatherClass } from "../../classroom/bots/class.js";
import { checkFeedbackFolder, writeFeedback } from "../../classroom/feedback/write-feedback.js";
import { GRADEBOOK, saveGradebook } from "../../classroom/marks/gradebook.js";
import { gatherLabs, markLabs } from "../../classroom/marks/mark-labs.js";
import {
  type LabMarking,
  type Marking,
  type Marks,
  marksReport,
} from "../../classroom/marks/marks.js";
import { markBots } from "../../classroom/scheme/mark-bots.js";
import { InputError } from "../../core/errors.js";
import { counted, printable } from "../../core/values/text.js";
import { checkOutputPath } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { Store } from "../../store/store.js";
import { interruptible, outlastReader } from "../../terminal/interrupt.js";
import { ProgressBar } from "../../terminal/reports/progress.js";
import type { Invocation } from "../command.js";
import { printJson, readSeed } from "../common-flags.js";
import { chooseSandbox, isOwnWork } from "../sandbox-flags.js";
import { readJobs } from "../tournament-flags.js";
import { MARKS_DATABASE } from "./flags.js";
import { formatMarks } from "./marks-table.js";
import { readClassFlags } from "./read-class.js";
import { readGoals } from "./read-goals.js";

const LAB = "lab";

type Request = Omit<ClassRequest, "entry" | "home">;

/** For a class whose hand-ins have been gathered. */
interface Marker {
  readonly isOwn: boolean;
  mark(marking: Marking): Promise<Marks | undefined>;
  /** Present if nothing is worth keeping, so that a student who checks their work is left no file. */
  markQuickly?(marking: LabMarking): Promise<Marks>;
}

export async function runGrade({
  operands: [subject, ...operands],
  flags,
}: Invocation): Promise<void> {
  const watcher = new Progress(subject === LAB ? "hand-ins" : "games");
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
  if (csv !== undefined) checkOutputPath(csv, GRADEBOOK);
  outlastReader();

  await withWorkFolder(async (workFolder) => {
    const request = { ...readClassFlags(flags, database), operands, say: watcher.say };
    const { isOwn, mark, markQuickly } = await (subject === LAB
      ? labMarker(request, flags, workFolder)
      : botMarker(request, flags, subject));
    if (feedback !== undefined) checkFeedbackFolder(feedback);
    const privatePaths = [...operands, dirname(database)];
    const sandbox = await chooseSandbox(flags, { isOwn, privatePaths, say: watcher.say });
    const marking = { ...how, sandbox, assignment: assignmentOf(subject, flags, database) };
    let store: Store | undefined;
    try {
      const marks = await interruptible(async (signal) => {
        if (markQuickly && !flags.has("db")) return markQuickly({ ...marking, signal });
        store = await Store.open(database, "write");
        return mark({ ...marking, store, signal });
      }).finally(() => watcher.clear());
      if (marks) return publish(marks, flags, watcher);
      watcher.say("Stopped. All that was finished is kept, and the same command resumes.");
      process.exitCode = 1;
    } finally {
      store?.close();
    }
  });
}

/** An assignment is known by its game, its scheme's file and title, and its `--entry`. */
function assignmentOf(subject: string, flags: Flags, database: string): string {
  const scheme = flags.text("scheme");
  const where = scheme && existsSync(scheme) ? pathFrom(dirname(database), scheme) : scheme;
  return [subject, where, flags.text("entry")].filter(Boolean).join(" ");
}

async function botMarker(request: Request, flags: Flags, subject: string): Promise<Marker> {
  const entry = findEntry(subject);
  const { title, allow, goalsFor } = await readGoals(entry, flags.text("scheme"));
  const found = await gatherClass({ ...request, entry, home: resolve() });
  return {
    isOwn: isOwnWork(found.students),
    async mark(marking) {
      const assignment = `${marking.assignment} (${title})`;
      const marks = await markBots({ ...marking, assignment }, found, goalsFor, allow);
      return marks && { ...marks, subject: entry.game.id, title, roster: request.roster };
    },
  };
}

async function labMarker(request: Request, flags: Flags, workFolder: string): Promise<Marker> {
  const stray = ["scheme", "entry"].find((name) => flags.has(name));
  if (stray) {
    throw new InputError(`grade lab takes no --${stray}: it has its own files and checklist`);
  }
  const found = await gatherLabs(request, workFolder);
  const mark = async (marking: LabMarking): Promise<Marks> => {
    const marks = await markLabs(marking, found);
    return { ...marks, subject: LAB, title: "Minotaur lab", roster: request.roster };
  };
  const markQuickly = found.students.length === 1 ? mark : undefined;
  return { isOwn: isOwnWork(found.students), mark, markQuickly };
}

function publish(marks: Marks, flags: Flags, { say }: Progress): void {
  const [csv, feedback] = [flags.text("csv"), flags.text("feedback")];
  if (flags.has("json")) printJson(marksReport(marks));
  else process.stdout.write(formatMarks(marks));
  if (csv) {
    saveGradebook(csv, marks);
    say(`Wrote ${csv}`);
  }
  if (feedback) {
    writeFeedback(feedback, marks);
    say(`Wrote ${counted(marks.students.length, "page")} in ${feedback}`);
  }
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
    process.stderr.write(`${printable(text)}\n`);
  };

  show(done: number, total: number, waitingFor: readonly string[] = []): void {
    this.#bar ??= new ProgressBar(total, process.stderr, this.#unit);
    this.#bar.update(
      done,
      waitingFor.length > 0 ? `, waiting for ${printable(waitingFor.join(", "))}` : "",
    );
  }

  clear(): void {
    this.#bar?.clear();
  }
}
