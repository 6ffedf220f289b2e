/** Runs generators, bots and solvers in a worker, one job at a time, so that the page never stalls. */
import { InputError } from "../../core/errors.js";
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

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Rejects with the signal's reason if it is aborted. */
export function inBackground<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
  signal: AbortSignal,
): Promise<Output<Task>> {
  const job = queue.then(async () => {
    signal.throwIfAborted();
    const reply = await run({ task, input }, signal);
    signal.throwIfAborted();
    if ("output" in reply) return reply.output;
    throw reply.inInput ? new InputError(reply.problem) : new Error(reply.problem);
  });
  queue = job.catch(() => {});
  return job as Promise<Output<Task>>;
}

function run(request: Request, signal: AbortSignal): Promise<Reply> {
  worker ??= new Worker("background.js");
  const running = worker;
  return new Promise((resolve) => {
    let timer: number | undefined;
    const finish = (reply: Reply): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveGrace);
      resolve(reply);
    };
    const discardWorker = (): void => {
      running.terminate();
      worker = undefined;
      finish({ problem: "The solver could not be run; reload the page.", inInput: false });
    };
    const giveGrace = (): void => {
      timer = setTimeout(discardWorker, GRACE_MS);
    };
    signal.addEventListener("abort", giveGrace);
    running.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
    running.onerror = discardWorker;
    running.postMessage(request);
  });
}
