/** Runs the real command, and adds up what it and all the processes below it use. Linux only. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const TICKS_PER_SECOND = 100;
/** A process that is killed leaves no account of itself, so each is looked at this often. */
const LOOK_MS = 40;

export interface Run {
  readonly output: string;
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  /** The most that all the processes had resident at one time. */
  readonly megabytes: number;
}

interface Place {
  /** Another build's dist/cli.js. */
  readonly cli?: string;
  readonly cwd?: string;
}

export async function runCommand(
  args: readonly string[],
  { cli = CLI, cwd }: Place = {},
): Promise<Run> {
  const started = performance.now();
  const child = spawn(process.execPath, [cli, ...args], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const ticks = new Map<string, number>();
  let kilobytes = 0;
  const watch = setInterval(() => {
    kilobytes = Math.max(kilobytes, lookAt(String(child.pid), ticks));
  }, LOOK_MS);
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  clearInterval(watch);
  if (status !== 0) throw new Error(`gridarena ${args.join(" ")} failed:\n${errors}`);
  if (ticks.size === 0) throw new Error("This part reads CPU time from Linux's /proc");
  return {
    output,
    cpuSeconds: [...ticks.values()].reduce((sum, each) => sum + each) / TICKS_PER_SECOND,
    wallSeconds: (performance.now() - started) / 1000,
    megabytes: kilobytes / 1024,
  };
}

/**
 * Of `runs` runs in `folder`, whose file `output` gets what they print. A shell counts only what it
 * has waited for, and sandboxes end as orphans, so it is the first process of a namespace, and adopts them.
 */
export function cpuSecondsOf(folder: string, command: readonly string[], runs = 1): number {
  const script = `${'"$@" > output && '.repeat(runs)}sleep 0.2 && times`;
  const namespace = "--dev-bind / / --unshare-pid --as-pid-1 --proc /proc".split(" ");
  const args = [...namespace, "sh", "-c", script, "sh", ...command];
  const run = spawnSync("bwrap", args, { cwd: folder, encoding: "utf8" });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  const times = [...run.stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce((sum, [, minutes, rest]) => sum + Number(minutes) * 60 + Number(rest), 0);
}

/** Notes the CPU time of a process and of all below it. Returns the kilobytes that they have resident. */
function lookAt(pid: string, ticks: Map<string, number>): number {
  const [stat, status] = [readProc(`${pid}/stat`), readProc(`${pid}/status`)];
  const resident = /VmRSS:\s*(\d+)/.exec(status);
  if (!stat || !resident) return 0;
  const [user, system] = stat.split(") ")[1].split(" ").slice(11, 13).map(Number);
  ticks.set(pid, user + system);
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [...children].reduce((sum, child) => sum + lookAt(child, ticks), Number(resident[1]));
}

/** Empty once the process has ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}
