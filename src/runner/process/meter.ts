/**
 * Measures the time and memory of a process with all that it starts, and holds it to one core.
 * Its time is what it computes or sleeps. A wait for the processor, or a pause of ours, is free.
 */
import { setPriority } from "node:os";
import {
  familyOf,
  hasRunnableThread,
  type Memory,
  memoryOf,
  scanProcesses,
  schedulingOf,
  usageOf,
} from "./proc.js";

const TICK_MS = 25;
/** Memory, and a process that nobody has to wait for, are looked at only on every so many ticks. */
const TICKS_PER_LOOK = 8;
/** A reading this young is not taken again, so that quick turns stay quick. */
const FRESH_MS = 10;
/** A longer gap between two readings means that the machine, or this process, stood still. */
const LONGEST_GAP_MS = 2 * TICK_MS;
/** A process that is this far ahead of one core is stopped until the clock has caught up. */
const BURST_MS = 50;
const LOWEST_PRIORITY = 19;

/** Gives the milliseconds since it was started. */
export type Stopwatch = () => number;

export class Meter {
  static readonly #all = new Set<Meter>();
  static #timer?: NodeJS.Timeout;
  static #ticks = 0;

  /** Whether anyone waits for the process. */
  isAwaited = true;
  readonly #pid: number;
  readonly #onMemory: (megabytes: number) => void;
  #last = { at: performance.now(), cpuMs: 0, waitedMs: schedulingOf(process.pid).waitedMs };
  #watchedFrom = 0;
  #usedMs = 0;
  #aheadMs = 0;
  #isStopped = false;

  constructor(pid: number, onMemory: (megabytes: number) => void) {
    this.#pid = pid;
    this.#onMemory = onMemory;
    Meter.#all.add(this);
    Meter.#timer ??= setInterval(() => Meter.#tick(), TICK_MS).unref();
  }

  static #tick(): void {
    const isLook = ++Meter.#ticks % TICKS_PER_LOOK === 0;
    const due = [...Meter.#all].filter((it) => isLook || it.#isSlow || it.#isStopped);
    if (due.length > 0) scanProcesses();
    for (const meter of due) {
      meter.#read();
      if (isLook) meter.#onMemory(meter.memory.ownMb);
    }
  }

  /** Quick answers need no tick, since a stopwatch takes its own readings. */
  get #isSlow(): boolean {
    return this.isAwaited && performance.now() - this.#watchedFrom > FRESH_MS;
  }

  get memory(): Memory {
    return memoryOf(familyOf(this.#pid));
  }

  /** It never shows more than a clock on the wall would. */
  stopwatch(): Stopwatch {
    const started = performance.now();
    this.#watchedFrom = started;
    if (started - this.#last.at > FRESH_MS) this.#read();
    const usedBefore = this.#usedMs;
    return () => {
      const wallMs = performance.now() - started;
      if (wallMs < FRESH_MS) return wallMs;
      this.#read();
      return Math.min(wallMs, this.#usedMs - usedBefore);
    };
  }

  close(): void {
    if (Meter.#all.delete(this) && this.#isStopped) this.#setStopped(false);
  }

  #read(): void {
    const family = familyOf(this.#pid).map(usageOf);
    const now = {
      at: performance.now(),
      cpuMs: family.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
      // An answer may also lie in the pipe while we wait for the processor.
      waitedMs: family.reduce((sum, it) => sum + it.waitedMs, schedulingOf(process.pid).waitedMs),
    };
    const wallMs = now.at - this.#last.at;
    const cpuMs = Math.max(0, now.cpuMs - this.#last.cpuMs);
    const waitedMs = Math.max(0, now.waitedMs - this.#last.waitedMs);
    const sleeps = !this.#isStopped && !(this.isAwaited && family.some(hasRunnableThread));
    this.#usedMs += Math.max(cpuMs, sleeps ? Math.min(wallMs - waitedMs, LONGEST_GAP_MS) : 0);
    this.#last = now;

    this.#aheadMs = Math.max(0, this.#aheadMs + cpuMs - wallMs);
    if (this.#aheadMs > BURST_MS) {
      // Between two stops, its helpers should still leave the processor to other bots.
      const helpers = family.filter(({ isRunnable }) => isRunnable).slice(1);
      for (const { pid } of helpers) unlessEnded(() => setPriority(pid, LOWEST_PRIORITY));
      this.#setStopped(true);
    } else if (this.#isStopped) {
      this.#setStopped(false);
    }
  }

  #setStopped(isStopped: boolean): void {
    this.#isStopped = isStopped;
    for (const pid of familyOf(this.#pid)) {
      unlessEnded(() => process.kill(pid, isStopped ? "SIGSTOP" : "SIGCONT"));
    }
  }
}

function unlessEnded(act: () => void): void {
  try {
    act();
  } catch {
    // The process has just ended.
  }
}
