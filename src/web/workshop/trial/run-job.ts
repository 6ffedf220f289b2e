import { DEFAULT_LIMITS } from "../../../arena/fixtures/limits.js";
import { isPython, type Job, type Program, programsOf, type Report } from "../messages.js";
import { pythonPool } from "../python/pool.js";
import { compile } from "../source/compile.js";
import { isScript } from "../source/syntax.js";
import { Sandbox } from "./sandbox.js";

/** A bot gets this many times the command line's time for an answer, since a browser is slower. */
const EXTRA_TIME = 2;

/** A bot took too long over one answer. */
export class NoAnswer extends Error {}

/** Runs a job in a sandbox. Aborting `signal` ends it, whatever the bot is doing. */
export async function runJob(
  job: Job,
  onReport: (report: Report) => void,
  signal: AbortSignal,
): Promise<void> {
  const order = compileJob(job);
  const programs = programsOf(job);
  const needsPython = programs.some(isPython);
  const sandbox = needsPython ? await pythonPool.take() : new Sandbox();
  // A script can change its worker in any way, so the worker never serves another job.
  let reusable = programs.every(isPython);
  let timer: number | undefined;
  try {
    await sandbox.ready;
    if (signal.aborted) return;
    await new Promise<void>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      const limit = secondsPerAnswer(job);
      // Counted in ticks, so that the time in which a computer sleeps is no fault of the bot's.
      let silentSeconds = 0;
      timer = window.setInterval(() => {
        if (++silentSeconds > limit) reject(new NoAnswer(`gave no answer in ${limit} seconds`));
      }, 1000);
      const hear = (report: Report): void => {
        if (report.type === "progress") silentSeconds = 0;
        onReport(report);
      };
      sandbox.run(order, hear).then(resolve, reject);
    });
  } catch (error) {
    reusable = false;
    throw error;
  } finally {
    clearInterval(timer);
    if (needsPython) pythonPool.giveBack(sandbox, reusable);
    else sandbox.close();
  }
}

function secondsPerAnswer({ task }: Job): number {
  const conditions = task.type === "check" ? task.goals : [task];
  const limits = conditions.map(({ forfeitMs = DEFAULT_LIMITS.forfeitMs }) => forfeitMs);
  return Math.ceil((EXTRA_TIME * Math.max(...limits)) / 1000);
}

function compileJob({ game, bot, task }: Job): Job {
  if (task.type === "check") return { game, bot: compileProgram(bot), task };
  const opponents = task.opponents.map((one) =>
    typeof one === "string" ? one : compileProgram(one),
  );
  return { game, bot: compileProgram(bot), task: { ...task, opponents } };
}

function compileProgram(program: Program): Program {
  if (isPython(program)) return program;
  const files = Object.entries(program.files).map(([path, source]) => [
    path,
    isScript(path) ? compile(source) : source,
  ]);
  return { ...program, files: Object.fromEntries(files) };
}
