/** From one student's files to their bot, with a record of all that was passed over. */
import { join } from "node:path";
import { botFiles, type EntryHints, holdsBot, Undecided } from "../../bots/entry-file.js";
import { EntryPattern } from "../../bots/entry-pattern.js";
import { innermost, listFiles, readFiles } from "../../bots/folders.js";
import { type IsPrivate, packFolder } from "../../bots/pack.js";
import { endsIn, isCourseExample, isDocument, pathFrom } from "../../bots/paths.js";
import type { Submission } from "../../bots/submission.js";
import { listNames } from "../../core/values/text.js";
import { attempt } from "../collect/attempt.js";
import { type OneUpload, withUpload } from "../collect/collect.js";
import { checkHasCode } from "../collect/repair.js";
import type { ExpectedWork } from "../collect/sort-out.js";
import type { Selection, StudentFiles } from "../collect/student-files.js";
import type { Goals } from "../scheme/read-goals.js";
import { expectModules, type Work } from "../tests/find-modules.js";
import { expectBot } from "./workspace.js";

export interface Wanted {
  readonly pattern?: EntryPattern;
  /** What a scheme asks for, if that may be more than a bot, or none. */
  readonly goals?: Pick<Goals, "tests" | "hasGames">;
}

export interface StudentWork extends Selection, Pick<Submission, "source" | "problem"> {
  /** The paths, in its package, of the code that runs. */
  readonly code?: readonly string[];
  /** All its files, if the scheme has tests. */
  readonly work?: Work;
}

export function expectedWorkOf({ goals, pattern }: Wanted): ExpectedWork {
  return goals?.hasGames === false ? expectModules(goals.tests) : expectBot(pattern);
}

export function readUpload(upload: OneUpload, wanted: Wanted = {}): Promise<StudentWork> {
  return withUpload(upload, expectedWorkOf(wanted), (files) =>
    readSubmission(files, wanted, () => false),
  );
}

export async function readSubmission(
  submission: StudentFiles,
  { goals, pattern }: Wanted,
  isPrivate: IsPrivate,
): Promise<StudentWork> {
  const { marked, passedOver = [], undecided, unsure, problem, picked } = submission;
  const known = { marked, passedOver, undecided, unsure, problem };
  if (problem !== undefined) return known;
  const filesIn = (folder: string): string[] => {
    const files = listFiles(folder).filter((path) => !isPrivate(path));
    checkHasCode(files);
    // A workspace's notebooks and reports may weigh far more than its code.
    const isWhole = !pattern && !submission.copied && !goals?.tests.length;
    return files.filter((file) => isWhole || !isDocument(file));
  };
  const readWork = (): Work => ({
    files: readFiles(submission.folder, filesIn(submission.folder)),
    picked,
  });
  const { value: work, ...workTrouble } = goals?.tests.length ? await attempt(readWork) : {};
  if (goals?.hasGames === false) return { ...known, work, ...workTrouble };

  const { value: bot, ...trouble } = await attempt(() => {
    const folder = pattern ? innermost(submission.folder) : submission.folder;
    return packBot(submission, folder, filesIn(folder), { goals, pattern });
  });
  const others = bot?.passedOver ?? trouble.passedOver ?? [];
  return { ...known, ...bot, ...trouble, work, passedOver: [...passedOver, ...others] };
}

async function packBot(
  submission: StudentFiles,
  folder: string,
  files: readonly string[],
  { goals, pattern }: Wanted,
): Promise<StudentWork> {
  const choice = teachersChoice(submission, files);
  // The teacher may have picked one version of a helper, or a module for the tests.
  const mayBeHelper = submission.passedOver?.length || goals?.tests.length;
  const isHelper = mayBeHelper && choice.main && !botFiles(files).includes(choice.main);
  const hints = { student: submission.name, pattern, ...(isHelper ? {} : choice) };
  const { source, code, otherBots } = await packFolder(folder, hints, files);
  const asSubmitted = (path: string): string =>
    pathFrom(folder, submission.submittedAs?.get(join(folder, path)) ?? join(folder, path));
  const [file, ...passedOver] = [source.main, ...otherBots].map(asSubmitted);
  const marked = [submission.version, file].filter(Boolean).join("/");
  const own = submission.picked ? [] : passedOver.filter((path) => !isCourseExample(path));
  const unsure =
    own.length > 0 ? `${listNames(own)} may be meant instead of ${file}` : submission.unsure;
  return { source, code, marked, passedOver, unsure };
}

/** An override names a file as the student called it, or else is a pattern. */
function teachersChoice(
  { picked, submittedAs }: StudentFiles,
  files: readonly string[],
): EntryHints {
  if (picked === undefined) return {};
  const [main] = files
    .filter((path) => endsIn(submittedAs?.get(path) ?? path, picked))
    .sort((a, b) => a.length - b.length);
  if (main) return { main };
  const pattern =
    picked.startsWith("/") || picked.includes("../") ? undefined : new EntryPattern(picked);
  if (pattern && holdsBot(files, pattern)) return { pattern };
  throw new Undecided(
    `the file that the teacher picked, ${picked}, is not among the submitted files`,
  );
}
