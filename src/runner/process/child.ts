/** A child process that cannot take the machine's memory, and that dies with all it has started. */
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import type { Launch } from "../loading/launch.js";
import { adoptGroup, killGroup } from "./cleanup.js";
import { IS_WINDOWS, isBatchFile, loadJobMaker, throughCmd } from "./windows.js";

/** Only a shell can set these limits. `exec` then gives its place to the program. */
const WITH_LIMITS = 'ulimit -c 0; ulimit -d "$1" 2>/dev/null; shift; exec "$@"';
/** The rest is for buffers, stacks and code. */
const HEAP_SHARE = 0.75;
/** Java's compiler and classes need this much more. */
const JAVA_OVERHEAD_MB = 96;

/** On Windows, for each live child: ends it, with all that it has started. */
const jobs = new WeakMap<ChildProcess, () => void>();

export function startChild(launch: Launch, stdio: StdioOptions, memoryMb?: number): ChildProcess {
  const env = memoryMb ? { ...launch.env, ...heapSettings(launch, memoryMb) } : launch.env;
  const child = IS_WINDOWS
    ? startInJob({ ...launch, env }, stdio)
    : startInGroup({ ...launch, env }, stdio, memoryMb);
  return child.on("exit", () => killChild(child));
}

function startInGroup(
  { argv, cwd, env }: Launch,
  stdio: StdioOptions,
  memoryMb?: number,
): ChildProcess {
  const [program, ...args] = memoryMb
    ? ["/bin/sh", "-c", WITH_LIMITS, "gridarena-bot", String(memoryMb * 1024), ...argv]
    : argv;
  const child = spawn(program, args, { cwd, env, stdio, detached: true });
  if (child.pid !== undefined) adoptGroup(child.pid);
  return child;
}

function startInJob(launch: Launch, stdio: StdioOptions): ChildProcess {
  // Loaded first, so that the child is in its job before it can start another.
  const makeJob = loadJobMaker();
  const isBatch = isBatchFile(launch.argv[0]);
  const { argv, cwd, env } = isBatch ? throughCmd(launch) : launch;
  const options = { cwd, env, stdio, windowsHide: true, windowsVerbatimArguments: isBatch };
  const child = spawn(argv[0], argv.slice(1), options);
  if (makeJob && child.pid !== undefined) jobs.set(child, makeJob(child.pid));
  return child;
}

/** Left alone, these runtimes size their heaps by the machine, and Java its threads too. */
function heapSettings({ env }: Launch, memoryMb: number): Record<string, string> {
  const heapMb = Math.floor(memoryMb * HEAP_SHARE);
  return {
    NODE_OPTIONS: `${env.NODE_OPTIONS ?? ""} --max-old-space-size=${heapMb}`.trim(),
    JAVA_TOOL_OPTIONS: `-Xmx${heapMb - JAVA_OVERHEAD_MB}m -XX:ActiveProcessorCount=1`,
  };
}

/** Java announces the settings that we gave it, which is no word of the bot's. */
export function withoutJavaNotice(stderr: string): string {
  return stderr.replace(/^Picked up JAVA_TOOL_OPTIONS: .*\r?\n?/m, "");
}

export function killChild(child: ChildProcess): void {
  if (child.pid !== undefined) killGroup(child.pid);
  child.kill("SIGKILL");
  jobs.get(child)?.();
  jobs.delete(child);
}
