/** Two caches: bots that are installed, and warm processes that wait for their next game. */
import { rm } from "node:fs/promises";
import { relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Rules } from "../../arena/fixtures/types.js";
import type { BotPackage } from "../../bots/package.js";
import { folderOf } from "../../bots/unpack.js";
import { InputError } from "../../core/errors.js";
import { findEntry } from "../../games/index.js";
import { forget, type HostedBot, hostInProcess } from "../hosted-bot.js";
import { install, type NamedBot, newHome } from "../install.js";
import type { Launch } from "../loading/launch.js";
import { findPython } from "../loading/python.js";
import { BotProcess } from "../process/bot-process.js";
import type { Sandbox } from "../sandbox/sandbox.js";

const MAX_INSTALLED = 512;
const DEFAULT_MAX_SPARE_MB = 280;
/** For a system that does not tell. */
const USUAL_SPARE_MB = 45;

/** The bot's files cannot be installed, and another machine would find that too. */
export class UnfitBot extends Error {}

export interface LentBot extends HostedBot {
  readonly process: BotProcess;
  /** Takes the temporary folder out of a message, to leave the author's own names for files. */
  tidy(text: string): string;
}

interface CachedBot extends Pick<LentBot, "tidy"> {
  readonly home: string;
  readonly launch: Promise<Launch>;
  /** The seats that it holds now. */
  users: number;
}

export class ProcessPool {
  readonly #workFolder: string;
  readonly #sandbox?: Sandbox;
  /** In both, the one that was used longest ago is first. A spare has its size in megabytes. */
  readonly #bots = new Map<string, CachedBot>();
  readonly #spares = new Map<BotProcess, number>();
  readonly #lent = new Set<BotProcess>();
  readonly #maxSpareMb: number;
  #closed = false;

  constructor(workFolder: string, sandbox?: Sandbox, maxSpareMb = DEFAULT_MAX_SPARE_MB) {
    this.#maxSpareMb = maxSpareMb;
    this.#workFolder = workFolder;
    this.#sandbox = sandbox;
  }

  /** Gives each bot a process. If the pool is closed meanwhile, it throws: nobody has forfeited. */
  async lend<T>(
    rules: Rules,
    named: readonly NamedBot[],
    use: (bots: readonly LentBot[]) => Promise<T>,
  ): Promise<T> {
    this.#checkOpen();
    // A machine without Python must not be taken for a class of broken bots.
    if (named.some(({ source }) => source.kind === "python") && findPython()) {
      this.#sandbox?.checkPython();
    }
    const cached = named.map(({ source }) => this.#install(rules.game, source));
    let bots: LentBot[] = [];
    try {
      const launches = await Promise.all(cached.map(({ launch }) => launch));
      this.#checkOpen();
      bots = launches.map((launch, seat) => ({
        ...hostInProcess(
          findEntry(rules.game),
          { ...named[seat], launch },
          this.#take(launch, rules),
        ),
        tidy: cached[seat].tidy,
      }));
      const result = await use(bots);
      this.#checkOpen();
      return result;
    } finally {
      await Promise.all(bots.map((bot) => this.#takeBack(bot)));
      for (const bot of cached) bot.users--;
      await this.#evict();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const process of this.#lent) process.stop();
    await Promise.all([...this.#spares.keys()].map((process) => process.close()));
    await Promise.allSettled([...this.#bots.values()].map(({ launch }) => launch));
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error("The game was abandoned");
  }

  #install(game: string, source: BotPackage): CachedBot {
    const key = `${game} ${source.id}`;
    let bot = this.#bots.get(key);
    if (!bot) {
      const home = newHome(this.#workFolder);
      const tidy = (text: string): string => withoutFolder(text, folderOf(source, home));
      const options = { sandbox: this.#sandbox, warm: "untrusted" } as const;
      const launch = install(findEntry(game), source, home, options).catch(async (error) => {
        // The failure may be the machine's, such as a full disk, so it is not remembered.
        await this.#uninstall(key, home);
        throw error instanceof InputError ? new UnfitBot(tidy(error.message)) : error;
      });
      bot = { home, tidy, launch, users: 0 };
    }
    this.#bots.delete(key);
    this.#bots.set(key, bot);
    bot.users++;
    return bot;
  }

  #take(launch: Launch, { limits }: Rules): BotProcess {
    const fits = (spare: BotProcess): boolean =>
      spare.launch === launch && JSON.stringify(spare.limits) === JSON.stringify(limits);
    const process = [...this.#spares.keys()].findLast(fits) ?? new BotProcess(launch, limits);
    this.#spares.delete(process);
    this.#lent.add(process);
    return process;
  }

  async #takeBack(bot: LentBot): Promise<void> {
    const { process } = bot;
    await forget(bot);
    this.#lent.delete(process);
    if (!process.lastFailure) this.#spares.set(process, process.residentMb || USUAL_SPARE_MB);
  }

  async #evict(): Promise<void> {
    let total = 0;
    for (const [process, megabytes] of [...this.#spares].reverse()) {
      total += megabytes;
      // The newest always stays, however large: its bot may well play the next game too.
      if (total > Math.max(this.#maxSpareMb, megabytes) && this.#spares.delete(process))
        process.stop();
    }
    for (const [key, { users, home }] of this.#bots) {
      if (this.#bots.size > MAX_INSTALLED && users === 0) await this.#uninstall(key, home);
    }
  }

  /** A spare of this bot's is never taken again, and is soon evicted. */
  async #uninstall(key: string, home: string): Promise<void> {
    this.#bots.delete(key);
    await rm(home, { recursive: true, force: true }).catch(() => {});
  }
}

function withoutFolder(text: string, folder: string): string {
  return [`${pathToFileURL(folder).href}/`, relative(".", folder) + sep, folder + sep]
    .sort((a, b) => b.length - a.length)
    .reduce((tidied, spelling) => tidied.replaceAll(spelling, ""), text);
}
