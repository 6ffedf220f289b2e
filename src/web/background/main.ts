/** background.js: the worker's side of client.ts. */
import { InputError, messageOf } from "../../core/errors.js";
import type { Reply, Request } from "./client.js";
import { TASKS } from "./tasks.js";

async function answer({ task, input }: Request): Promise<Reply> {
  try {
    return { output: await TASKS[task](input as never) };
  } catch (error) {
    return { problem: messageOf(error), inInput: error instanceof InputError };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) =>
  postMessage(await answer(data)),
);
