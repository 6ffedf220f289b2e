/**
 * The system caps the memory of each process, so a bot could take many times its share by starting
 * several. This adds up each sandbox's processes, and ends a sandbox that is past its limit.
 */
import { readdirSync, readFileSync } from "node:fs";
import type { Launch } from "../loading/launch.js";

const LOOK_EVERY_MS = 200;
const LABEL = "GRIDARENA_MEMORY_MB";
/** Nothing else sends it, so it tells why the sandbox ended. */
const SIGNAL = "SIGUSR2";

export class MemoryWatch {
  readonly #timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();
  /** For each process on the machine: the child of ours that it stems from, or else 0. */
  readonly #roots = new Map<number, number>();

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
    const totals = new Map<number, number>();
    for (const pid of pids) {
      const root = this.#rootOf(pid);
      if (root) totals.set(root, (totals.get(root) ?? 0) + kilobytesOf(pid));
    }
    for (const [root, kilobytes] of totals) {
      const limitMb = new RegExp(`${LABEL}=(\\d+)`).exec(readProc(root, "environ"))?.[1];
      if (limitMb && kilobytes > Number(limitMb) * 1024) process.kill(root, SIGNAL);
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

function kilobytesOf(pid: number): number {
  const sizes = [...readProc(pid, "status").matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm)];
  return sizes.reduce((sum, [, size]) => sum + Number(size), 0);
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
