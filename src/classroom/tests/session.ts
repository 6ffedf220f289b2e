/** Runs the tests' process beside the submission's, until the tests end or either process fails. */
import { createInterface } from "node:readline";
import { DEFAULT_LIMITS } from "../../arena/fixtures/limits.js";
import type { Launch } from "../../runner/loading/launch.js";
import { LimitedProcess } from "../../runner/process/limited-process.js";
import { Watchdog } from "../../runner/process/watchdog.js";
import type { Import } from "./language.js";

/** The submission's end is seen by the tests a moment before it is seen here. */
const LAST_WORDS_MS = 500;

/** One line from the tests' process. Nothing that the submission's process writes is read here. */
interface Report {
  readonly tests?: readonly string[];
  readonly imports?: readonly Import[];
  readonly start?: string;
  readonly finish?: string;
  readonly detail?: string | null;
  /** Why the tests could not be collected. */
  readonly fault?: string;
  /** The submission's process has gone, or talks nonsense. */
  readonly lost?: boolean;
}

export interface Session extends Pick<Report, "tests" | "imports" | "fault"> {
  /** By test: why it failed, or null if it passed. */
  readonly results: ReadonlyMap<string, string | null>;
  /** What cut it short, and in which test. It may be the machine's fault. */
  readonly mishap?: { readonly test?: string; readonly cause: string };
}

export interface Pair {
  readonly examiner: Launch;
  readonly submission?: Launch;
  /** For each test. */
  readonly limitMs: number;
  readonly signal?: AbortSignal;
}

export async function runSession(pair: Pair): Promise<Session> {
  const { memoryMb, startupMs } = DEFAULT_LIMITS;
  const examiner = new LimitedProcess(pair.examiner, memoryMb);
  const submission = pair.submission && new LimitedProcess(pair.submission, memoryMb);
  if (submission) {
    examiner.stdout.pipe(submission.stdin);
    submission.stdout.pipe(examiner.stdin);
  }
  const watchdog = new Watchdog((submission ?? examiner).meter);
  const results = new Map<string, string | null>();
  let known: Report = {};
  let test: string | undefined;
  let stop = (_cause?: string): void => {};
  const stopped = new Promise<string | undefined>((resolve) => {
    stop = resolve;
  });
  const allow = (ms: number): unknown =>
    watchdog.watch(ms, () => stop(`it took longer than the limit of ${ms / 1000} s`));
  const onAbort = (): void => stop();

  createInterface(examiner.child.stderr).on("line", (line) => {
    const report: Report = line.startsWith("{") ? JSON.parse(line) : { fault: line };
    known = { ...known, ...report };
    if (report.finish !== undefined) results.set(report.finish, report.detail ?? null);
    test = report.finish === undefined ? (report.start ?? test) : undefined;
    if (!report.lost) allow(test === undefined ? startupMs : pair.limitMs);
  });
  void examiner.ended.then(async (ending) => {
    if (!known.lost) {
      const isDone = known.fault !== undefined || (known.tests && test === undefined);
      return stop(isDone ? undefined : `the tests' process ${ending}`);
    }
    setTimeout(stop, LAST_WORDS_MS, "it broke its link with the tests").unref();
    stop(`the program ended before it gave an answer (it ${await submission?.ended})`);
  });
  allow(startupMs);
  pair.signal?.addEventListener("abort", onAbort);
  const cause = await stopped;
  pair.signal?.removeEventListener("abort", onAbort);
  watchdog.stop();
  for (const process of [examiner, submission]) process?.kill();
  pair.signal?.throwIfAborted();
  const { tests, imports, fault } = known;
  return { tests, imports, fault, results, mishap: cause ? { test, cause } : undefined };
}
