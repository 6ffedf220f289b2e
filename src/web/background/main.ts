/** background.js: the worker's side of client.ts. */
import { InputError, messageOf } from "../../core/errors.js";
import type { Reply, Request } from "./client.js";
import { TASKS } from "./tasks.js";

function answer({ task, input }: Request): Reply {
  try {
    return { output: TASKS[task](input as never) };
  } catch (error) {
    return { problem: messageOf(error), inInput: error instanceof InputError };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(answer(data)));
