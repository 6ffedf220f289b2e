/**
 * Two caches: bots that are ready to run, and warm processes that wait for their next game. No
 * user's bot is carried from one game to the next, or results would depend on the order of play.
 */
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Rules } from "../../arena/fixtures/types.js";
import type { BotPackage } from "../../bots/package.js";
import { findEntry } from "../../games/index.js";
import { BotProcess } from "../process/bot-process.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { type Installed, install } from "./install.js";

const MAX_INSTALLED = 128;
const MAX_SPARE_MB = 160;
/** For a system that does not tell. */
const USUAL_SPARE_MB = 20;

interface CachedBot {
  readonly home: string;
  readonly installed: Promise<Installed>;
  /** Its processes that are in a game. */
  users: number;
  /** It has once failed to exit in time, so no later game waits for it. */
  slowToExit?: boolean;
}

interface Spare {
  readonly bot: CachedBot;
  readonly limits: string;
  readonly process: BotProcess;
  readonly megabytes: number;
}

/** A process that may not have been started yet. */
export interface ReadyBot extends Installed {
  readonly process: BotProcess;
}

export class ProcessPool {
  readonly #workFolder: string;
  readonly #sandbox?: Sandbox;
  /** In both, the one that was used longest ago is first. */
  readonly #bots = new Map<string, CachedBot>();
  readonly #spares = new Set<Spare>();
  readonly #inUse = new Set<BotProcess>();
  #closed = false;

  constructor(workFolder: string, sandbox?: Sandbox) {
    this.#workFolder = workFolder;
    this.#sandbox = sandbox;
  }

  /** Lends a process for each bot. If the pool is closed meanwhile, it throws: nobody has forfeited. */
  async lend<T>(
    rules: Rules,
    packages: readonly BotPackage[],
    use: (bots: readonly ReadyBot[]) => Promise<T>,
  ): Promise<T> {
    this.#checkOpen();
    const limits = JSON.stringify(rules.limits);
    const cached = packages.map((source) => this.#install(rules.game, source));
    const processes: BotProcess[] = [];
    try {
      const installed = await Promise.all(cached.map((bot) => bot.installed));
      this.#checkOpen();
      for (const [seat, { launch }] of installed.entries()) {
        processes.push(
          this.#takeSpare(cached[seat], limits) ?? new BotProcess(launch, rules.limits),
        );
        this.#inUse.add(processes[seat]);
      }
      const result = await use(
        installed.map((bot, seat) => ({ ...bot, process: processes[seat] })),
      );
      this.#checkOpen();
      return result;
    } finally {
      await Promise.all(processes.map((it, seat) => this.#takeBack(cached[seat], limits, it)));
      for (const bot of cached) bot.users--;
      await this.#evict();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const process of this.#inUse) process.stop();
    await Promise.all([...this.#spares].map(({ process }) => process.close()));
    await Promise.allSettled([...this.#bots.values()].map(({ installed }) => installed));
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error("The game was abandoned");
  }

  #install(game: string, source: BotPackage): CachedBot {
    const key = `${game} ${source.id}`;
    let bot = this.#bots.get(key);
    if (!bot) {
      const home = realpathSync(mkdtempSync(join(this.#workFolder, "home-")));
      bot = { home, installed: install(findEntry(game), source, home, this.#sandbox), users: 0 };
    }
    this.#bots.delete(key);
    this.#bots.set(key, bot);
    // The failure may be the machine's, such as a full disk, so it is not remembered.
    bot.installed.catch(() => this.#uninstall(key));
    bot.users++;
    return bot;
  }

  #takeSpare(bot: CachedBot, limits: string): BotProcess | undefined {
    const spare = [...this.#spares].findLast((it) => it.bot === bot && it.limits === limits);
    if (spare) this.#spares.delete(spare);
    return spare?.process;
  }

  async #takeBack(bot: CachedBot, limits: string, process: BotProcess): Promise<void> {
    if (this.#closed || bot.slowToExit) {
      process.stop();
    } else if (!process.lastFailure && !(await bot.installed).builtIn) {
      await process.dismiss();
      bot.slowToExit ||= process.doubtfulFailure?.startsWith("did not exit");
    }
    this.#inUse.delete(process);
    if (process.lastFailure) return;
    this.#spares.add({ bot, limits, process, megabytes: process.megabytes || USUAL_SPARE_MB });
  }

  async #evict(): Promise<void> {
    let megabytes = 0;
    for (const spare of [...this.#spares].reverse()) {
      megabytes += spare.megabytes;
      // The newest always stays, however large: its bot may well play the next game too.
      if (megabytes > Math.max(MAX_SPARE_MB, spare.megabytes)) this.#drop(spare);
    }
    for (const [key, { users }] of this.#bots) {
      if (this.#bots.size <= MAX_INSTALLED) return;
      if (users === 0) await this.#uninstall(key);
    }
  }

  #drop(spare: Spare): void {
    this.#spares.delete(spare);
    spare.process.stop();
  }

  async #uninstall(key: string): Promise<void> {
    const bot = this.#bots.get(key);
    this.#bots.delete(key);
    for (const spare of this.#spares) if (spare.bot === bot) this.#drop(spare);
    if (bot) await rm(bot.home, { recursive: true, force: true }).catch(() => {});
  }
}
