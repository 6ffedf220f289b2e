import { isPython, type Job, type Program, programsOf, type Report } from "../messages.js";
import { pythonPool } from "../python/pool.js";
import { compile } from "../source/compile.js";
import { isScript } from "../source/syntax.js";
import { Sandbox } from "./sandbox.js";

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
  try {
    await sandbox.ready;
    if (signal.aborted) return;
    const aborted = new Promise((_, reject) =>
      signal.addEventListener("abort", () => reject(signal.reason)),
    );
    await Promise.race([sandbox.run(order, onReport), aborted]);
  } catch (error) {
    reusable = false;
    throw error;
  } finally {
    if (needsPython) pythonPool.giveBack(sandbox, reusable);
    else sandbox.close();
  }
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
