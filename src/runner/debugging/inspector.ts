/** Opens Node's inspector in a script bot's own process. */
import { once } from "node:events";
import { close, open, url } from "node:inspector";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { packagePath } from "../../files/package-path.js";
import type { Bundle } from "../loading/bundle.js";

/** Where Chrome and editors look first. */
const USUAL_PORT = 9229;
const HOST = "127.0.0.1";

/** The key, on the bot's global object, of the function that turns a value into text. */
export const SHOW = "gridarena.show";

export interface PromptData {
  readonly bundle: Bundle;
  readonly url?: string;
}

/** Returns a function that closes it, without which the process would wait at its exit. */
export async function openInspector(bundle: Bundle): Promise<() => Promise<void>> {
  // An editor has attached itself already.
  if (url()) return async () => {};
  open(USUAL_PORT, HOST);
  if (!url()) open(0, HOST);
  Reflect.set(globalThis, Symbol.for(SHOW), inspect);
  // A thread that is stopped cannot run its own debugger.
  const workerData: PromptData = { bundle, url: url() };
  const prompt = new Worker(packagePath("dist/debug-prompt.js"), { workerData });
  await once(prompt, "message");
  prompt.unref();
  return async () => {
    await prompt.terminate();
    close();
  };
}
