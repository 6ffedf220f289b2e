/** Gives one upload its verdict: a mark by an assignment's scheme, or a trial game for the ladder. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PlayedGame } from "../../arena/fixtures/types.js";
import type { Criterion } from "../../arena/scheme/assessment.js";
import { builtIn } from "../../bots/find-bots.js";
import { limitedTo } from "../../bots/package.js";
import { readUpload, type StudentWork } from "../../classroom/bots/student-bot.js";
import type { OneUpload } from "../../classroom/collect/collect.js";
import { withDoubts } from "../../classroom/gradebook/doubts.js";
import { criteriaOf } from "../../classroom/lab/checklist.js";
import { markUploadedLab } from "../../classroom/marks/mark-labs.js";
import { type MarkedStudent, markOf, outOf } from "../../classroom/marks/marks.js";
import { markSubmission } from "../../classroom/scheme/mark-class.js";
import { messageOf } from "../../core/errors.js";
import { listNames } from "../../core/values/text.js";
import { withWorkFolder } from "../../runner/process/cleanup.js";
import { seedOf } from "../../store/assignments.js";
import { type GameContext, readRecord, type StoredGame } from "../../store/games.js";
import { savePackage } from "../../store/submissions.js";
import { chooseSettings } from "../../tournament/settings.js";
import { boardsFor } from "../course/marks.js";
import { freeName } from "../course/people.js";
import { type Assignment, LADDER, type LadderSettings } from "../course/read-course.js";
import type { Term } from "../course/term.js";
import { type Feedback, PRACTICE, type Upload, type Verdict } from "../course/uploads.js";
import { type Entrant, playBetween } from "./ladder.js";
import { playerOf, saveSides } from "./sides.js";

/** A slow bot must not keep the queue waiting for a whole game. */
const TRIAL_TURNS = 200;
const QUIET = { say(): void {}, show(): void {} };

export interface Judging extends GameContext {
  readonly term: Term;
  readonly jobs: number;
}

export type Judged = readonly [Verdict, Feedback];

/** A student's fault is a verdict. Only the server's, or the scheme's, makes it throw. */
export function judge(judging: Judging, upload: Upload, purpose: string): Promise<Judged> {
  const { term } = judging;
  return withWorkFolder(async (workFolder) => {
    const [folder, sent] = [join(workFolder, "upload"), term.uploads.filesOf(upload)];
    mkdirSync(folder);
    for (const { path, bytes } of sent) writeFileSync(join(folder, path), bytes);
    const path = sent.length === 1 ? join(folder, sent[0].path) : folder;
    const files = { path, picked: term.pickedIn(upload) };
    const [assignment, { ladder }] = [term.assignment(upload.assignment), term.course];
    if (assignment) return mark(judging, upload, purpose, assignment, files);
    if (ladder && upload.assignment === LADDER) return tryOut(judging, upload, ladder, files);
    throw new Error(`the course no longer has ${upload.assignment}`);
  });
}

function nameOf({ people }: Term, { author }: Upload): string {
  return people.find(({ id }) => id === author)?.team.name ?? "student";
}

async function mark(
  judging: Judging,
  upload: Upload,
  purpose: string,
  { name: assignment, scheme, pattern, outOf }: Assignment,
  files: OneUpload,
): Promise<Judged> {
  const { term, store } = judging;
  const boards = purpose === PRACTICE ? `practice: ${assignment}` : boardsFor(term, upload);
  const seed = await seedOf(store, boards);
  if (!("goalsFor" in scheme)) {
    const { sandbox, signal } = judging;
    const lab = await markUploadedLab({ sandbox, signal, seed }, files, scheme);
    return verdictOn(lab, criteriaOf(scheme));
  }

  const work = await readUpload(files, { pattern, goals: scheme });
  if (work.undecided) return unclear(work, outOf);
  const marking = { ...judging, seed, assignment, watcher: QUIET, onlyCaches: true };
  const marked = await markSubmission(marking, { ...work, name: nameOf(term, upload) }, scheme);
  judging.signal.throwIfAborted();
  if (!marked) throw new Error("the marking was stopped");
  const { criteria, student } = marked;
  const shown = (student.games ?? []).map(({ criterion, round, seat, read }) => {
    const { result, record } = read() as PlayedGame & { result: StoredGame };
    const label = `${criterion}, game ${round + 1}`;
    return { id: result.id, seat, label, error: record.errors[seat] };
  });
  const sides = shown.map(({ id, seat }) => ({
    game: id,
    seat,
    player: playerOf(upload),
    purpose,
  }));
  saveSides(store, sides);

  const error = shown.find((game) => game.error)?.error;
  const [verdict, feedback] = verdictOn({ ...work, ...student }, criteria, error);
  return [verdict, { ...feedback, games: shown.map(({ id, label }) => ({ id, label })) }];
}

/** `error` is the stack trace of a game that it forfeited. */
function verdictOn(
  student: MarkedStudent,
  criteria: readonly Criterion[],
  error?: string | null,
): Judged {
  if (student.undecided) return unclear(student, outOf(criteria));
  const { checks, remarks, printouts, forfeit, marked, passedOver } = student;
  const mark = markOf(criteria, student);
  const whole = student.problem && (printouts?.[0]?.text ?? student.problem);
  // Work that earns something is not broken, whatever else befell it.
  const failure = forfeit ? withTrace(forfeit, error) : !student.games && checks[0]?.reason;
  const problem = whole || (mark === 0 && failure) || undefined;
  const close = checks.filter((check) => check.close).map(({ id }) => id);
  const doubts = withDoubts(student, criteria);
  const review =
    doubts.undecided ??
    doubts.review ??
    (close.length > 0 ? `Other boards might change the result of ${listNames(close)}.` : undefined);
  const given = doubts.undecided ? undefined : mark;
  return [
    { accepted: !problem, problem, mark: given, outOf: outOf(criteria), review },
    { marked, passedOver, ...(!whole && { criteria, checks, remarks, printouts }) },
  ];
}

function unclear({ undecided, passedOver }: StudentWork, most?: number): Judged {
  const problem = `It is not clear what to run: ${undecided}`;
  return [{ accepted: false, problem, outOf: most }, { passedOver }];
}

export function ourFault(error: unknown): Judged {
  const problem =
    "The server could not check it. That is no fault of yours, and your teacher can see it.";
  return [{ accepted: false, problem, isOurFault: true, review: messageOf(error) }, {}];
}

function withTrace(reason: string, error?: string | null): string {
  return error && error !== reason ? `${reason}\n${error}` : reason;
}

/** It must start, and get through a short game with no forfeit. */
async function tryOut(
  judging: Judging,
  upload: Upload,
  ladder: LadderSettings,
  files: OneUpload,
): Promise<Judged> {
  const { term, store, runner } = judging;
  const work = await readUpload(files, { pattern: ladder.pattern });
  if (work.undecided) return unclear(work);
  const choice = { marked: work.marked, passedOver: work.passedOver };
  const [{ source }] = limitedTo([work], ladder.settings.allow);
  if (!source || !work.source) return [{ accepted: false, problem: work.problem }, choice];
  const { options } = ladder.settings;
  const short = { ...options, maxTurns: Math.min(options.maxTurns ?? Infinity, TRIAL_TURNS) };
  const seed = await seedOf(store, `practice: ${LADDER}`);
  const rules = chooseSettings({ ...ladder.settings, options: short, seed });
  const falseStart = await runner.check(rules, source);
  if (falseStart !== null) return [{ accepted: false, problem: falseStart }, choice];

  const own: Entrant = { player: playerOf(upload), name: nameOf(term, upload), load: () => source };
  const { game: played, botKit } = term.course.entry;
  const { name, source: ours } = builtIn(botKit.opponent);
  const opponent = { player: name, name: freeName(name, [own]), load: () => ours };
  const seated = played.contest ? [own, opponent] : [own];
  const game = await playBetween(judging, rules, seated, PRACTICE, 0);
  const feedback = { ...choice, games: [{ id: game.id, label: "Trial game" }] };
  const { forfeit } = game.results[0];
  if (forfeit) {
    const problem = withTrace(forfeit.reason, readRecord(store, game.id).errors[0]);
    return [{ accepted: false, problem }, feedback];
  }
  savePackage(store, work.source);
  return [{ accepted: true, bot: work.source.id }, feedback];
}
