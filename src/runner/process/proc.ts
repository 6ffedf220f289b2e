/** What Linux tells of processes, in /proc. Other systems seem to have no processes at all. */
import { readdirSync, readFileSync, statfsSync, statSync } from "node:fs";

export const HAS_PROC = process.platform === "linux";

/** /proc counts processor time in hundredths of a second. */
const CLOCK_TICK_MS = 10;
/** After so long, a number that we knew may belong to another process. */
const FORGET_AFTER_MS = 1000;

export interface Usage {
  readonly pid: number;
  /** Processor time, with that of its threads and of its children that have ended. */
  readonly cpuMs: number;
  /** Time in which its main thread was ready, and had to wait for a processor. */
  readonly waitedMs: number;
  readonly threads: number;
  /** Its main thread runs, or is ready to. */
  readonly isRunnable: boolean;
}

const parents = new Map<number, number>();
let lastScan = 0;

/** Learns of the processes that have started or ended since the last scan. */
export function scanProcesses(): void {
  if (performance.now() - lastScan > FORGET_AFTER_MS) parents.clear();
  lastScan = performance.now();
  const pids = new Set(list("/proc").map(Number).filter(Boolean));
  // An orphan gets a new parent, so it is read again.
  for (const [pid, parent] of parents) {
    if (!pids.has(pid) || (parent !== 0 && !pids.has(parent))) parents.delete(pid);
  }
  for (const pid of pids) if (!parents.has(pid)) parents.set(pid, Number(statOf(pid)[1] ?? 0));
}

/** A process and all its descendants, as of the last scan. */
export function familyOf(root: number): number[] {
  const family = new Set([root]);
  for (let size = 0; size < family.size; ) {
    size = family.size;
    for (const [pid, parent] of parents) if (family.has(parent)) family.add(pid);
  }
  return [...family];
}

export function usageOf(pid: number): Usage {
  const stat = statOf(pid);
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = stat.slice(11, 15).map(Number);
  const { ranMs, waitedMs } = schedulingOf(pid);
  const ownMs = Math.max(ranMs, (user + system) * CLOCK_TICK_MS);
  return {
    pid,
    cpuMs: ownMs + (childUser + childSystem) * CLOCK_TICK_MS,
    waitedMs,
    threads: Number(stat[17] ?? 0),
    isRunnable: stat[0] === "R",
  };
}

/** These times are exact, but only for the main thread. */
export function schedulingOf(pid: number): { ranMs: number; waitedMs: number } {
  const [ranNs, waitedNs = 0] = read(`/proc/${pid}/schedstat`).split(" ").map(Number);
  return { ranMs: ranNs / 1e6, waitedMs: waitedNs / 1e6 };
}

export function hasRunnableThread({ pid, threads, isRunnable }: Usage): boolean {
  if (isRunnable || threads <= 1) return isRunnable;
  return list(`/proc/${pid}/task`).some((thread) => statOf(`${pid}/task/${thread}`)[0] === "R");
}

export interface Memory {
  /** What the processes have taken for their data. */
  readonly ownMb: number;
  /** With their programs' code, which other processes may share. */
  readonly residentMb: number;
}

export function memoryOf(family: readonly number[]): Memory {
  const statuses = family.map((pid) => read(`/proc/${pid}/status`)).join("");
  const total = (fields: RegExp): number =>
    [...statuses.matchAll(fields)].reduce((sum, [, size]) => sum + Number(size), 0);
  // A file in /dev/shm that a process has mapped shows in both, and must not count twice.
  const shared = Math.max(total(/^RssShmem:\s*(\d+)/gm), ...family.map(kilobytesInShm));
  return {
    ownMb: (total(/^(?:RssAnon|VmSwap):\s*(\d+)/gm) + shared) / 1024,
    residentMb: total(/^VmRSS:\s*(\d+)/gm) / 1024,
  };
}

/** Only a sandbox's own /dev/shm counts, and not the machine's. */
function kilobytesInShm(pid: number): number {
  const folder = `/proc/${pid}/root/dev/shm`;
  try {
    if (statSync(folder).dev === statSync("/dev/shm", { throwIfNoEntry: false })?.dev) return 0;
    const { blocks, bfree, bsize } = statfsSync(folder);
    return ((blocks - bfree) * bsize) / 1024;
  } catch {
    return 0;
  }
}

/** The fields after the program's name, which may hold spaces and brackets. See `man proc`. */
function statOf(id: number | string): string[] {
  const stat = read(`/proc/${id}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** Empty for a process that has just ended. */
function read(path: string): string {
  try {
    return HAS_PROC ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

function list(folder: string): string[] {
  try {
    return HAS_PROC ? readdirSync(folder) : [];
  } catch {
    return [];
  }
}
