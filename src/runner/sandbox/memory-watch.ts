/**
 * The system caps the memory of each process, so a bot could take many times its share by starting
 * several. This adds up each sandbox's processes, and ends a sandbox that is past its limit.
 */
import { readdirSync, readFileSync, statfsSync, statSync } from "node:fs";
import type { Launch } from "../loading/launch.js";

const LOOK_EVERY_MS = 200;
const LABEL = "GRIDARENA_MEMORY_MB";
/** Nothing else sends it, so it tells why the sandbox ended. */
const SIGNAL = "SIGUSR2";

export class MemoryWatch {
  readonly #timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();
  /** For each process on the machine: the child of ours that it stems from, or else 0. */
  readonly #roots = new Map<number, number>();
  readonly #idlePids: () => readonly (number | undefined)[];

  /** `idlePids` gives the sandboxes that hold no bot for now, and so need no look. */
  constructor(idlePids: () => readonly (number | undefined)[] = () => []) {
    this.#idlePids = idlePids;
  }

  static explain(reason: string): string {
    return reason.replace(`was ended by ${SIGNAL}`, "ran out of memory, over all its processes");
  }

  /** The limit rides on the outer process, which is out of the bot's reach. */
  label(launch: Launch, memoryMb: number): Launch {
    return { ...launch, env: { ...launch.env, [LABEL]: String(memoryMb) } };
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #look(): void {
    const pids = new Set(readdirSync("/proc").map(Number).filter(Boolean));
    for (const pid of this.#roots.keys()) if (!pids.has(pid)) this.#roots.delete(pid);
    const families = new Map<number, number[]>();
    for (const pid of pids) {
      const root = this.#rootOf(pid);
      if (root) families.set(root, [...(families.get(root) ?? []), pid]);
    }
    for (const pid of this.#idlePids()) families.delete(pid ?? 0);
    for (const [root, family] of families) {
      const limitMb = new RegExp(`${LABEL}=(\\d+)`).exec(readProc(root, "environ"))?.[1];
      if (limitMb && kilobytesOf(family) > Number(limitMb) * 1024) process.kill(root, SIGNAL);
    }
  }

  /** Unknown for now, if a process on the way up has just ended. */
  #rootOf(pid: number): number | undefined {
    if (!this.#roots.has(pid)) {
      const parent = parentOf(pid);
      const root = parent === process.pid ? pid : parent && this.#rootOf(parent);
      if (root !== undefined) this.#roots.set(pid, root);
    }
    return this.#roots.get(pid);
  }
}

function kilobytesOf(family: readonly number[]): number {
  const statuses = family.map((pid) => readProc(pid, "status")).join("");
  const total = (fields: RegExp): number =>
    [...statuses.matchAll(fields)].reduce((sum, [, size]) => sum + Number(size), 0);
  // A file in /dev/shm that a process has mapped shows in both, and must not count twice.
  const shared = Math.max(total(/^RssShmem:\s*(\d+)/gm), ...family.map(kilobytesInShm));
  return total(/^(?:RssAnon|VmSwap):\s*(\d+)/gm) + shared;
}

/** Nothing for bubblewrap's outer process, which still sees the machine's own /dev/shm. */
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

function parentOf(pid: number): number | undefined {
  const parent = /^PPid:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1];
  return parent === undefined ? undefined : Number(parent);
}

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
