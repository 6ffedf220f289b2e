/** The way to a runner, on this machine or through a queue. */
import { LocalRunner } from "./local/local-runner.js";
import { withWorkFolder } from "./process/cleanup.js";
import { GameQueue } from "./queue/queue.js";
import type { Runner } from "./runner.js";
import type { Sandbox } from "./sandbox/sandbox.js";

export interface RunnerOptions {
  /** Without one, bots on this machine run with the user's rights. */
  readonly sandbox?: Sandbox;
  /** Has workers play the games. Each worker chooses whether it confines them. */
  readonly redisUrl?: string;
  /** Takes that choice from the workers. */
  readonly confineWorkers?: boolean;
  /** The memory for processes that wait for their next game. By default, a few fit. */
  readonly maxSpareMb?: number;
  readonly signal: AbortSignal;
  readonly watcher: { say(text: string): void };
}

/** Returns nothing if it was stopped while it waited for a queue. */
export function withRunner<T>(
  { sandbox, redisUrl: url, confineWorkers = false, maxSpareMb, signal, watcher }: RunnerOptions,
  use: (runner: Runner) => Promise<T>,
): Promise<T | undefined> {
  const say = (text: string): void => watcher.say(text);
  return withWorkFolder(async (workFolder) => {
    const runner =
      url === undefined
        ? new LocalRunner(workFolder, sandbox, maxSpareMb)
        : await GameQueue.open({ url, sandbox: confineWorkers, signal, say });
    return runner && use(runner).finally(() => runner.close());
  });
}
