/** Marks a class's Minotaur labs, several at once. */

import { existsSync } from "node:fs";
import pMap from "p-map";
import manifest from "../../../package.json" with { type: "json" };
import type { Assessment } from "../../arena/scheme/assessment.js";
import { itemsIn, listFiles, mayHold, readFiles } from "../../bots/folders.js";
import type { IsPrivate } from "../../bots/pack.js";
import { hashOfFiles } from "../../bots/package.js";
import { endsIn, isDocument, isFolder, isZip, pathFrom } from "../../bots/paths.js";
import { nameSubmissions } from "../../bots/submission.js";
import type { Source } from "../../bots/syntax.js";
import { InputError } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { listNames } from "../../core/values/text.js";
import { hashOf } from "../../files/hash.js";
import { usualJobs } from "../../runner/cores.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { computeOnce } from "../../store/assignments.js";
import { hasEarlierLabs } from "../../store/format-1.js";
import { findAlike } from "../alike/alike.js";
import { readSources } from "../alike/starters.js";
import type { ClassRequest } from "../bots/class.js";
import { attempt } from "../collect/attempt.js";
import { collectSubmissions, inputsAmong, type OneUpload, withUpload } from "../collect/collect.js";
import { checkHasCode, undisguised } from "../collect/repair.js";
import { callRoll } from "../collect/roll-call.js";
import type { ExpectedWork } from "../collect/sort-out.js";
import type { StudentFiles } from "../collect/student-files.js";
import { criteriaOf } from "../lab/checklist.js";
import { findLabFiles, type LabFiles } from "../lab/lab-files.js";
import { markLab } from "../lab/mark-lab.js";
import type { LabScheme } from "../lab/scheme.js";
import type { Identified } from "../roster/identify.js";
import {
  chooseSeed,
  inNameOrder,
  type LabMarking,
  type MarkedStudent,
  type Marks,
  unmarkable,
} from "./marks.js";

/** The one file that no lab can do without. */
const MAZE_CLASS = /(^|[\\/])maze\.(py|m?[jt]s)$/i;

const THE_LAB: ExpectedWork = {
  holdsWork: holdsLab,
  isOneStudents(folder, likely) {
    const items = itemsIn(folder);
    const pieces = items.filter((path) => isZip(path) || (isFolder(path) && holdsLab(path)));
    return (
      items.some((path) => MAZE_CLASS.test(undisguised(path))) || (likely && pieces.length <= 1)
    );
  },
};

interface Lab extends StudentFiles {
  /** Absent if it has a `problem`. */
  readonly files?: LabFiles;
  /** A hash of its files, and of which lab among them is marked. */
  readonly fingerprint?: string;
  readonly sources?: readonly Source[];
}

type OneLabMarking = Pick<LabMarking, "store" | "sandbox" | "signal"> & { readonly seed: Seed };

export interface ClassOfLabs extends Omit<Identified<Lab>, "doubts"> {
  readonly starters: readonly Source[];
}

function holdsLab(folder: string): boolean {
  return mayHold(folder, (files) => files.some((file) => MAZE_CLASS.test(file)));
}

export async function gatherLabs(
  request: Omit<ClassRequest, "entry" | "home">,
  workFolder: string,
): Promise<ClassOfLabs> {
  const { operands, isPrivate } = request;
  const inputs = inputsAmong(operands, request.names);
  const unfit = operands.find((path) => !inputs.includes(path));
  if (unfit !== undefined) {
    throw new InputError(
      `${unfit}: ${existsSync(unfit) ? "not a" : "no such"} folder or zip; name one that holds the labs, or write . for the current folder`,
    );
  }
  const { submissions, looseFiles, faults } = await collectSubmissions(operands, THE_LAB, {
    ...request,
    workFolder,
  });
  const labs: Lab[] = [];
  for (const submission of submissions) labs.push(await readLab(submission, isPrivate));
  if (labs.length === 0)
    throw new InputError(`${operands[0]}: no labs here; give each student a folder or a zip`);
  const found = { submissions: labs, strays: looseFiles, faults };
  return { ...callRoll(found, request), starters: request.starters };
}

async function readLab(submission: StudentFiles, isPrivate: IsPrivate): Promise<Lab> {
  if (submission.problem !== undefined) return submission;
  const { value, ...trouble } = await attempt(() => chooseLab(submission, isPrivate));
  return { ...submission, ...value, ...trouble };
}

function chooseLab(submission: StudentFiles, isPrivate: IsPrivate): Partial<Lab> {
  const { folder, picked, version, submittedAs, passedOver = [] } = submission;
  const paths = listFiles(folder).filter((path) => !isPrivate(path));
  checkHasCode(paths);
  // The teacher may have picked one copy of a file, which has its plain name by now.
  const renamed = paths.find((path) => picked && endsIn(submittedAs?.get(path) ?? "", picked));
  const files = findLabFiles(folder, renamed ? pathFrom(folder, renamed) : picked);
  const chosen = pathFrom(files.root, files.folder);
  const isAlone = passedOver.length + files.passedOver.length === 0;
  const marked = [version, chosen].filter(Boolean).join("/") || (isAlone ? undefined : ".");
  const others = picked ? [] : files.passedOver;
  const needed = paths.filter((path) => !isDocument(path));
  return {
    files,
    fingerprint: hashOf([hashOfFiles(readFiles(folder, needed)), chosen, files.language]),
    sources: readSources(folder),
    marked,
    passedOver: [...passedOver, ...files.passedOver],
    unsure:
      others.length > 0
        ? `${listNames(others)} may be meant instead of ${marked}`
        : submission.unsure,
  };
}

export async function markLabs(
  marking: LabMarking,
  { students, missing, starters }: ClassOfLabs,
  scheme: LabScheme,
): Promise<Omit<Marks, "subject" | "title">> {
  const { store, signal, watcher, jobs = usualJobs(1) } = marking;
  const labs = inNameOrder(nameSubmissions(students, []));
  const seed = await chooseSeed(marking, () => !!store && hasEarlierLabs(store));

  let done = 0;
  const mark = async (lab: Lab): Promise<MarkedStudent> => {
    const student = await markOneLab({ ...marking, seed }, lab, scheme);
    watcher.show(++done, labs.length);
    return student;
  };
  const marked = await pMap(labs, mark, { concurrency: jobs, signal });
  const notes = {
    missing: missing.map(({ name }) => name),
    late: labs.filter(({ late }) => late).map(({ name }) => name),
    alike: findAlike(
      labs.map(({ name, sources = [] }) => ({ name, sources })),
      starters,
    ),
  };
  return { seed, criteria: criteriaOf(scheme), students: marked, missing, notes };
}

/** One student's lab, for a caller that has no class and no command line. */
export function markUploadedLab(
  marking: OneLabMarking,
  upload: OneUpload,
  scheme: LabScheme,
): Promise<MarkedStudent> {
  return withUpload(upload, THE_LAB, async (files) =>
    markOneLab(marking, await readLab(files, () => false), scheme),
  );
}

async function markOneLab(
  { store, sandbox, seed, signal }: OneLabMarking,
  lab: Lab,
  scheme: LabScheme,
): Promise<MarkedStudent> {
  const { files, fingerprint, problem = "", undecided } = lab;
  if (undecided !== undefined) return { ...lab, problem: undefined, checks: [] };
  if (!files) return { ...lab, ...unmarkable(criteriaOf(scheme), problem), review: problem };
  const mark = async (): Promise<Assessment> => {
    const assessment = await withWorkFolder((workFolder) =>
      markLab(files, { workFolder, sandbox, seed, scheme, signal }),
    );
    signal.throwIfAborted();
    return assessment;
  };
  const key = hashOf([manifest.version, "lab", seed, scheme, fingerprint, !!sandbox]);
  return { ...lab, ...(await (store ? computeOnce(store, key, mark) : mark())) };
}
