/** Runs the real command, and adds up what it and all the processes below it use. Linux only. */
import { spawn } from "node:child_process";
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
  /** Each process's peak, added up. */
  readonly megabytes: number;
}

interface Usage {
  readonly ticks: number;
  readonly kilobytes: number;
}

export async function runCommand(args: readonly string[]): Promise<Run> {
  const started = performance.now();
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ["ignore", "pipe", "pipe"] });
  const usages = new Map<string, Usage>();
  const watch = setInterval(() => lookAt(String(child.pid), usages), LOOK_MS);
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  clearInterval(watch);
  if (status !== 0) throw new Error(`gridarena ${args.join(" ")} failed:\n${errors}`);
  if (usages.size === 0) throw new Error("This part reads CPU time from Linux's /proc");
  const all = [...usages.values()];
  return {
    output,
    cpuSeconds: all.reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND,
    wallSeconds: (performance.now() - started) / 1000,
    megabytes: all.reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024,
  };
}

function lookAt(pid: string, usages: Map<string, Usage>): void {
  const [stat, status] = [readProc(`${pid}/stat`), readProc(`${pid}/status`)];
  const peak = /VmHWM:\s*(\d+)/.exec(status);
  if (!stat || !peak) return;
  const [user, system] = stat.split(") ")[1].split(" ").slice(11, 13).map(Number);
  usages.set(pid, { ticks: user + system, kilobytes: Number(peak[1]) });
  for (const child of readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []) {
    lookAt(child, usages);
  }
}

/** Empty once the process has ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}
