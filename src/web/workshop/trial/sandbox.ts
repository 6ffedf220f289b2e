import * as v from "valibot";
import { addressOf } from "../../offline/version.js";
import { type Command, type Job, type PythonFiles, REPORT, type Report } from "../messages.js";

let runnerSource: string | undefined;

/**
 * A worker inside a sandboxed frame. The frame has no origin, so a bot cannot reach the page or its
 * storage; the frame's policy bars the network; and the page never waits for it.
 */
export class Sandbox {
  /** Resolves when it can take a job. */
  readonly ready: Promise<void>;
  readonly #channel = new MessageChannel();
  readonly #frame = document.createElement("iframe");

  constructor(python?: PythonFiles) {
    this.ready = this.#start(python);
  }

  /** Rejects if the job left the sandbox unfit for another. */
  run(job: Job, onReport: (report: Report) => void): Promise<void> {
    return this.#command(job, onReport);
  }

  /** Removes the frame, which ends the worker whatever it is doing. */
  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }

  async #start(python?: PythonFiles): Promise<void> {
    // The frame can fetch nothing, so the page hands it the program.
    runnerSource ??= await fetchRunner();
    const frame = this.#frame;
    frame.hidden = true;
    frame.src = "sandbox.html";
    frame.onload = () =>
      frame.contentWindow?.frames[0].postMessage(runnerSource, "*", [this.#channel.port2]);
    document.body.append(frame);
    await this.#command({ python });
  }

  #command(command: Command, onReport?: (report: Report) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#channel.port1.onmessage = ({ data }) => {
        if (!v.is(REPORT, data)) return;
        if (data.type !== "done") onReport?.(data);
        else if (data.broken === undefined) resolve();
        else reject(new Error(data.broken));
      };
      this.#channel.port1.postMessage(command);
    });
  }
}

async function fetchRunner(): Promise<string> {
  const response = await fetch(addressOf("runner.js")).catch(() => undefined);
  if (!response?.ok) throw new Error("The bot runner did not load. Is the server still running?");
  return response.text();
}
