/** Has games played by workers, through a BullMQ queue. No bot runs on this machine. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, JobsOptions, Queue, QueueEvents } from "bullmq";
import { PLAYED_GAME } from "../../arena/fixtures/shapes.js";
import type { Fixture, PlayedGame, Rules } from "../../arena/fixtures/types.js";
import type { BotPackage } from "../../bots/package.js";
import { checkShape } from "../../core/values/shape.js";
import { hashOf } from "../../files/hash.js";
import type { Runner } from "../runner.js";
import { KEEP_SECONDS, limitKeys, renewKeys } from "./expiry.js";
import { type Link, type LinkOptions, openLink } from "./link.js";
import { decode, encodePackage, PREFIX, PROBLEM, packageKey, QUEUE } from "./redis.js";

/** News of a game can be lost with a connection, so we also look now and then. */
const LOOK_AGAIN_MS = 15_000;
const LOOK_FOR_WORKERS_MS = 3000;

/** The news of each game holds its replay, so little of it is kept. */
const STREAMS = { events: { maxLen: 2000 } };

const JOB_OPTIONS: JobsOptions = {
  // A machine's fault, such as having no Python, may not be the next machine's.
  attempts: 5,
  backoff: { type: "fixed", delay: 200 },
  removeOnComplete: { age: KEEP_SECONDS },
  removeOnFail: { age: KEEP_SECONDS },
};

export interface QueueOptions extends LinkOptions {
  readonly sandbox: boolean;
}

export class GameQueue implements Runner {
  readonly #link: Link;
  readonly #queue: Queue<unknown, string>;
  readonly #events: QueueEvents;
  readonly #options: QueueOptions;
  readonly #awaited = new Set<string>();
  readonly #offers = new Map<string, Promise<void>>();
  readonly #timer = setInterval(() => this.#lookForWorkers(), LOOK_FOR_WORKERS_MS);
  #hadWorkers = true;
  #closed = false;

  /** Nothing, if it was stopped before the server answered. */
  static async open(options: QueueOptions): Promise<GameQueue | undefined> {
    const link = await openLink(options);
    if (!link) return undefined;
    options.say(`Games go to the workers of ${link.address}.`);
    return new GameQueue(await import("bullmq"), link, options);
  }

  private constructor(bullmq: typeof import("bullmq"), link: Link, options: QueueOptions) {
    const shared = { connection: link.redis, prefix: PREFIX };
    this.#link = link;
    this.#options = options;
    // A lost connection has been told of, and is waited out.
    this.#queue = new bullmq.Queue<unknown, string>(QUEUE, { ...shared, streams: STREAMS }).on(
      "error",
      () => {},
    );
    this.#events = new bullmq.QueueEvents(QUEUE, shared).on("error", () => {});
    this.#queue.setMaxListeners(0);
    this.#events.setMaxListeners(0);
  }

  async check(rules: Rules, bot: BotPackage): Promise<string | null> {
    return checkShape(PROBLEM, await this.#have(rules, [bot]));
  }

  async play(rules: Rules, fixture: Fixture, bots: readonly BotPackage[]): Promise<PlayedGame> {
    const { result, record } = checkShape(PLAYED_GAME, await this.#have(rules, bots, fixture));
    return { result: { ...result, ...fixture }, record };
  }

  /** Takes back the games that no worker has begun. The others will wait for a resume. */
  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await this.#link.close(Promise.all([this.#events.close(), this.#clearUp()]));
  }

  async #clearUp(): Promise<void> {
    await Promise.all([...this.#awaited].map((id) => this.#queue.remove(id)));
    // The news holds every replay. It stays only if some tournament still has jobs here.
    const counts = Object.values(await this.#queue.getJobCounts());
    if (counts.every((count) => count === 0)) await this.#link.redis.del(this.#queue.keys.events);
    await limitKeys(this.#link.redis, this.#queue);
    await this.#queue.close();
  }

  /**
   * A job's id comes from its task, and adding it twice does nothing. So a resumed tournament takes
   * up the jobs that it left, finished or not, and a job that Redis has lost is simply added again.
   */
  async #have(rules: Rules, bots: readonly BotPackage[], fixture?: Fixture): Promise<unknown> {
    const task = { rules, bots: bots.map(({ id }) => id), fixture, sandbox: this.#options.sandbox };
    const jobId = `task-${hashOf(task)}`;
    this.#awaited.add(jobId);
    // The first failure may be left from an earlier run.
    for (let failures = 0; !this.#closed; ) {
      await Promise.all(bots.map((bot) => this.#offer(bot)));
      if (this.#closed) break;
      await this.#queue.add("task", task, { ...JOB_OPTIONS, jobId });
      await renewKeys(this.#link.redis, this.#queue, jobId);
      const job = await this.#waitFor(jobId);
      if (!job?.finishedOn) continue;
      await this.#queue.remove(jobId);
      if (job.returnvalue) {
        this.#awaited.delete(jobId);
        return decode(job.returnvalue);
      }
      if (++failures > 1) {
        throw new Error(
          `a worker failed: ${job.failedReason}. Fix or stop it, and run this command again`,
        );
      }
    }
    throw new Error("The game was abandoned");
  }

  /**
   * The job once it has ended, or as it is after a while. BullMQ's own wait cannot be called off,
   * and its timer would hold up a command that was stopped.
   */
  async #waitFor(jobId: string): Promise<Job<unknown, string> | undefined> {
    await this.#events.waitUntilReady();
    const over = new AbortController();
    const news = Promise.race([
      once(this.#events, `completed:${jobId}`, over),
      once(this.#events, `failed:${jobId}`, over),
      sleep(LOOK_AGAIN_MS, undefined, { ref: false, signal: over.signal }),
    ]).catch(() => {});
    try {
      const job = await this.#queue.getJob(jobId);
      if (job?.finishedOn) return job;
      await news;
      return await this.#queue.getJob(jobId);
    } finally {
      over.abort();
    }
  }

  /** A bot's files are sent once, however many jobs name them. */
  #offer(bot: BotPackage): Promise<void> {
    const key = packageKey(bot.id);
    const offer =
      this.#offers.get(key) ?? this.#send(key, bot).finally(() => this.#offers.delete(key));
    this.#offers.set(key, offer);
    return offer;
  }

  async #send(key: string, bot: BotPackage): Promise<void> {
    if (await this.#link.redis.expire(key, KEEP_SECONDS)) return;
    await this.#link.redis.set(key, encodePackage(bot), "EX", KEEP_SECONDS);
  }

  #lookForWorkers(): void {
    const tell = (workers: number): void => {
      if (workers === 0 && this.#hadWorkers && !this.#closed) {
        this.#options.say(
          "Waiting for a worker: run `gridarena worker --redis URL`, of this same release, on each machine.",
        );
      }
      this.#hadWorkers = workers > 0;
    };
    // Some servers do not list their clients.
    this.#queue.getWorkersCount().then(tell, () => {});
  }
}
