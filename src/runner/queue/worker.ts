/** Plays the games of any tournament that uses this Redis server. It writes no database. */

import { once } from "node:events";
import type { Job } from "bullmq";
import type { PlayedGame } from "../../arena/fixtures/types.js";
import type { BotPackage } from "../../bots/package.js";
import { checkShape } from "../../core/values/shape.js";
import { counted } from "../../core/values/text.js";
import { tournamentSpareMb } from "../cores.js";
import { dealsTheSame } from "../first-board.js";
import { LocalRunner } from "../local/local-runner.js";
import { withWorkFolder } from "../process/cleanup.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { limitKeys } from "./expiry.js";
import { type Link, type LinkOptions, openLink } from "./link.js";
import { decodePackage, encode, PREFIX, packageKey, QUEUE, TASK } from "./redis.js";

/** A worker that is silent for this long is taken for dead, and its games go to another. */
const STALLS = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 20 };
const MAX_CACHED_PACKAGES = 32;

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
    // A tournament may ask for a sandbox, though this worker was started without one.
    const sandbox = options.sandbox ?? new Sandbox();
    const confined = new LocalRunner(workFolder, sandbox, tournamentSpareMb());
    const usual = options.sandbox
      ? confined
      : new LocalRunner(workFolder, undefined, tournamentSpareMb());
    const fetchPackage = packageFetcher(link);

    const perform = async (job: Job<unknown>): Promise<PlayedGame | string | null> => {
      const { rules, fixture, ...task } = checkShape(TASK, job.data);
      if (!dealsTheSame(rules))
        throw new Error("its gridarena deals other games than the tournament's");
      if (task.sandbox && sandbox.problem) throw new Error(`no sandbox: ${sandbox.problem}`);
      const runner = task.sandbox ? confined : usual;
      const bots = await Promise.all(task.bots.map(fetchPackage));
      if (!fixture) return runner.check(rules, bots[0]);
      say(`Playing ${fixture.seats.join(" v ")}, board ${fixture.board + 1}`);
      return checkLoaded(await runner.play(rules, fixture, bots));
    };
    const process = (job: Job<unknown>, token?: string): Promise<string> =>
      perform(job).then(encode, async (error) => {
        if (!signal.aborted) throw error;
        await job.moveToWait(token);
        throw new WaitingError();
      });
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
    await Promise.all([confined.close(), usual !== confined && usual.close(), link.close(closing)]);
  });
}

function packageFetcher({ redis }: Link): (id: string) => Promise<BotPackage> {
  const cache = new Map<string, BotPackage>();
  return async (id) => {
    const bot =
      cache.get(id) ?? (await redis.get(packageKey(id)).then((it) => it && decodePackage(it)));
    if (!bot || bot.id !== id) throw new Error("a bot's files are missing from Redis, or altered");
    if (cache.size >= MAX_CACHED_PACKAGES && !cache.has(id)) cache.clear();
    cache.set(id, bot);
    return bot;
  };
}

/** Each bot has started on some worker before its games, so it is this machine that lacks a package. */
function checkLoaded(game: PlayedGame): PlayedGame {
  for (const [seat, { forfeit }] of game.result.results.entries()) {
    if (!forfeit || !/^start-up failed: .*No module named/.test(forfeit.reason)) continue;
    throw new Error(`${game.result.seats[seat]} does not start there (${forfeit.reason})`);
  }
  return game;
}
