import { InputError } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import { usualJobs } from "../../runner/cores.js";
import { chooseUrl, URL_VARIABLE } from "../../runner/queue/address.js";
import { interruptible } from "../../terminal/interrupt.js";
import { readJobs } from "../../tournament/flags.js";
import type { Command } from "../command.js";
import { chooseSandbox, SANDBOX_FLAGS } from "../sandbox-flags.js";

export const worker: Command = {
  usage: "worker",
  summary: "play a tournament's games on this machine, for another",
  flags: {
    "--redis <url>": `the Redis server that the tournament uses (or set ${URL_VARIABLE})`,
    "--jobs <count>": "games at once (default: one for every two cores)",
    ...SANDBOX_FLAGS,
  },

  async run({ flags }) {
    const url = chooseUrl(flags.text("redis"));
    if (url === undefined)
      throw new InputError(`name the server, as in --redis redis://HOST, or set ${URL_VARIABLE}`);
    const jobs = readJobs(flags) ?? usualJobs(2);
    const { runWorker } = await import("../../runner/queue/worker.js");

    const say = (text: string): void => console.error(printable(text));
    const sandbox = await chooseSandbox(flags, { say });
    await interruptible((signal) => runWorker({ url, sandbox, jobs, signal, say }));
  },
};
