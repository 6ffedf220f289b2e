/** Runs generators, bots and solvers in workers, so that the page never stalls. */
import { InputError } from "../../core/errors.js";
import { addressOf } from "../offline/version.js";
import type { Tasks } from "./tasks.js";

/** A job that is called off gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 300;

export interface Request {
  readonly task: keyof Tasks;
  readonly input: unknown;
}

export type Reply =
  { readonly output: unknown } | { readonly problem: string; readonly inInput: boolean };

export type Output<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** A worker, which does one job at a time. */
class Lane {
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();

  /** Rejects with the signal's reason if it is aborted. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    signal: AbortSignal,
  ): Promise<Output<Task>> {
    const job = this.#queue.then(async () => {
      signal.throwIfAborted();
      const reply = await this.#send({ task, input }, signal);
      signal.throwIfAborted();
      if ("output" in reply) return reply.output;
      throw reply.inInput ? new InputError(reply.problem) : new Error(reply.problem);
    });
    this.#queue = job.catch(() => {});
    return job as Promise<Output<Task>>;
  }

  #send(request: Request, signal: AbortSignal): Promise<Reply> {
    this.#worker ??= new Worker(addressOf("background.js"));
    const worker = this.#worker;
    return new Promise((resolve) => {
      let timer: number | undefined;
      const finish = (reply: Reply): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveGrace);
        resolve(reply);
      };
      const discardWorker = (): void => {
        worker.terminate();
        this.#worker = undefined;
        finish({ problem: "The solver could not be run; reload the page.", inInput: false });
      };
      const giveGrace = (): void => {
        timer = setTimeout(discardWorker, GRACE_MS);
      };
      signal.addEventListener("abort", giveGrace);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
      worker.onerror = discardWorker;
      worker.postMessage(request);
    });
  }
}

/** What a player is waiting for: a new board, or an opponent's move. */
export const playLane = new Lane();

/** Odds, hints and bots' games, which may take long, and must never hold up play. */
export const studyLane = new Lane();
