/** A child process that cannot take the machine's memory, and that dies with all it has started. */
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import type { Launch } from "../loading/launch.js";
import { adoptGroup, HAS_PROCESS_GROUPS, killGroup } from "./cleanup.js";

/** Only a shell can set these limits. `exec` then gives its place to the program. */
const WITH_LIMITS = 'ulimit -c 0; ulimit -d "$1" 2>/dev/null; shift; exec "$@"';
/** The rest is for buffers, stacks and code. */
const HEAP_SHARE = 0.75;
/** Java's compiler and classes need this much more. */
const JAVA_OVERHEAD_MB = 96;

export function startChild(launch: Launch, stdio: StdioOptions, memoryMb?: number): ChildProcess {
  const capped = memoryMb !== undefined && HAS_PROCESS_GROUPS;
  const [program, ...args] = capped
    ? ["/bin/sh", "-c", WITH_LIMITS, "gridarena-bot", String(memoryMb * 1024), ...launch.argv]
    : launch.argv;
  const child = spawn(program, args, {
    cwd: launch.cwd,
    env: memoryMb ? { ...launch.env, ...heapSettings(memoryMb) } : launch.env,
    stdio,
    detached: HAS_PROCESS_GROUPS,
    windowsHide: true,
  });
  if (child.pid !== undefined) adoptGroup(child.pid);
  return child.on("exit", () => killChild(child));
}

/** Left alone, these runtimes size their heaps by the machine, and Java its threads too. */
function heapSettings(memoryMb: number): Record<string, string> {
  const heapMb = Math.floor(memoryMb * HEAP_SHARE);
  return {
    NODE_OPTIONS: `--max-old-space-size=${heapMb}`,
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
}
