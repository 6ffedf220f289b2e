/**
 * The bots' processes, in games and between them. No user's bot is ever carried from one game to the
 * next: it could bring a board, or a rival's habits, and results would depend on the order of play.
 */
import { freemem } from "node:os";
import type { Limits } from "../../arena/fixtures/limits.js";
import type { Launch } from "../loading/launch.js";
import { BotProcess } from "../process/bot-process.js";
import type { Installed } from "../referee/install.js";
import { MemoryWatch } from "../sandbox/memory-watch.js";

/** So many processes may wait for their next game: the few always, and the rest if memory allows. */
const FEW_SPARES = 8;
const MAX_SPARES = 256;
const BYTES_TO_LEAVE = 2 * 2 ** 30;

interface Lease {
  readonly bot: Installed;
  readonly limits: string;
  readonly process: BotProcess;
}

export class ProcessPool {
  readonly #memoryWatch?: MemoryWatch;
  readonly #inUse = new Map<BotProcess, Lease>();
  /** The one that has waited longest is first. */
  readonly #spares: Lease[] = [];
  /** These have once failed to exit in time, so no later game waits for them. */
  readonly #lingerers = new WeakSet<Installed>();
  #closed = false;

  constructor(sandboxed: boolean) {
    if (sandboxed)
      this.#memoryWatch = new MemoryWatch(() => this.#spares.map((it) => it.process.pid));
  }

  /** A process that may or may not have been started. Give it back with `release`. */
  take(bot: Installed, limits: Limits): BotProcess {
    const wanted = JSON.stringify(limits);
    const index = this.#spares.findLastIndex((it) => it.bot === bot && it.limits === wanted);
    const launch: Launch = this.#memoryWatch?.label(bot.launch, limits.memoryMb) ?? bot.launch;
    const lease =
      index < 0
        ? { bot, limits: wanted, process: new BotProcess(launch, limits) }
        : this.#spares.splice(index, 1)[0];
    this.#inUse.set(lease.process, lease);
    return lease.process;
  }

  async release(process: BotProcess): Promise<void> {
    const lease = this.#inUse.get(process) as Lease;
    if (this.#closed || this.#lingerers.has(lease.bot)) {
      process.stop();
    } else if (!lease.bot.builtIn && process.pid !== undefined) {
      await process.dismiss();
      if (process.lastFailure?.kind === "silent") this.#lingerers.add(lease.bot);
    }
    this.#inUse.delete(process);
    if (process.pid !== undefined) this.#spares.push(lease);
    if (this.#isCrowded()) this.#spares.shift()?.process.stop();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#memoryWatch?.stop();
    for (const process of this.#inUse.keys()) process.stop();
    await Promise.all(this.#spares.splice(0).map(({ process }) => process.close()));
  }

  #isCrowded(): boolean {
    const { length } = this.#spares;
    if (length <= FEW_SPARES) return false;
    // Only the newer call knows of a container's limit.
    return length > MAX_SPARES || (process.availableMemory?.() ?? freemem()) < BYTES_TO_LEAVE;
  }
}
