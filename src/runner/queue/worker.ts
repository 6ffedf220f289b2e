/** Plays the games of any tournament that uses this Redis server. It writes no database. */
import { once } from "node:events";
import type { Job } from "bullmq";
import type { Redis } from "ioredis";
import type { PlayedGame } from "../../arena/fixtures/types.js";
import type { BotPackage } from "../../bots/package.js";
import { checkShape } from "../../core/values/shape.js";
import { counted } from "../../core/values/text.js";
import { dealsTheSame } from "../first-board.js";
import { LocalRunner } from "../local/local-runner.js";
import { withWorkFolder } from "../process/cleanup.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { limitKeys } from "./expiry.js";
import { type LinkOptions, openLink } from "./link.js";
import { decodePackage, encode, PREFIX, packageKey, QUEUE, TASK, type Task } from "./redis.js";

/** A worker that is silent for this long is taken for dead, and its games go to another. */
const STALLS = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 20 };

export interface WorkerOptions extends LinkOptions {
  readonly sandbox?: Sandbox;
  readonly jobs: number;
}

/** Works until `signal` is aborted. The games under way then go back to the queue. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { jobs, signal, say } = options;
  const { Worker, WaitingError } = await import("bullmq");
  const link = await openLink(options);
  if (!link) return;
  const { redis } = link;
  await withWorkFolder(async (workFolder) => {
    const bench = new Workbench(redis, workFolder, options);
    const process = async (job: Job<unknown>, token?: string): Promise<string> => {
      try {
        return encode(await bench.perform(checkShape(TASK, job.data)));
      } catch (error) {
        if (!signal.aborted) throw error;
        await job.moveToWait(token);
        throw new WaitingError();
      }
    };
    const settings = { connection: redis, prefix: PREFIX, concurrency: jobs, ...STALLS };
    const worker = new Worker(QUEUE, process, settings)
      .on("failed", (_, error) => say(`Could not play a game: ${error.message}`))
      // A lost connection has been told of, and is waited out.
      .on("error", () => {});
    const limit = (job?: Job): Promise<void> => limitKeys(redis, worker, job?.id);
    worker.on("active", limit).on("completed", limit).on("failed", limit);
    // Its search for dead workers makes keys too.
    const timer = setInterval(() => redis.status === "ready" && limit(), STALLS.stalledInterval);
    say(`Working for ${link.address}, ${counted(jobs, "game")} at a time. Ctrl-C stops.`);

    if (!signal.aborted) await once(signal, "abort");
    clearInterval(timer);
    const closing = worker.close().then(() => limit());
    await Promise.all([bench.close(), link.close(closing)]);
  });
}

class Workbench {
  readonly #redis: Redis;
  readonly #workFolder: string;
  readonly #options: WorkerOptions;
  readonly #packages = new Map<string, BotPackage>();
  readonly #referee: LocalRunner;
  /** For a tournament that asks for a sandbox, if this worker was started without one. */
  #strictReferee?: LocalRunner;

  constructor(redis: Redis, workFolder: string, options: WorkerOptions) {
    this.#redis = redis;
    this.#workFolder = workFolder;
    this.#options = options;
    this.#referee = new LocalRunner(workFolder, options.sandbox);
  }

  async perform({ rules, bots: ids, fixture, sandbox }: Task): Promise<PlayedGame | string | null> {
    if (!dealsTheSame(rules))
      throw new Error("its gridarena deals other games than the tournament's");
    const bots = await Promise.all(ids.map((id) => this.#fetch(id)));
    this.#options.signal.throwIfAborted();
    const referee = sandbox ? this.#sandboxed() : this.#referee;
    if (!fixture) return referee.check(rules, bots[0]);
    const name = `${fixture.seats.join(" v ")}, board ${fixture.board + 1}`;
    this.#options.say(`Playing ${name}`);
    return referee.play(rules, fixture, bots);
  }

  async close(): Promise<void> {
    await Promise.all([this.#referee.close(), this.#strictReferee?.close()]);
  }

  #sandboxed(): LocalRunner {
    if (this.#options.sandbox) return this.#referee;
    if (!this.#strictReferee) {
      const sandbox = new Sandbox();
      if (sandbox.problem) throw new Error(`no sandbox: ${sandbox.problem}`);
      this.#strictReferee = new LocalRunner(this.#workFolder, sandbox);
    }
    return this.#strictReferee;
  }

  async #fetch(id: string): Promise<BotPackage> {
    const known = this.#packages.get(id);
    if (known) return known;
    const sent = await this.#redis.get(packageKey(id));
    const bot = sent === null ? undefined : decodePackage(sent);
    if (bot?.id !== id) throw new Error("a bot's files are missing from Redis, or altered");
    this.#packages.set(id, bot);
    return bot;
  }
}
