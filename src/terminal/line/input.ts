import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { QuitSignals, waitUnless } from "../quit-signals.js";
import type { Output } from "../screen.js";

const QUIT_KEY = "q";

/** Lines from the player. End of input, `q` and Ctrl-C all mean the same: the player has left. */
export class LineInput {
  readonly #output: Output;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #quitting: QuitSignals;
  /** A line that was looked at before it was asked for. */
  #peeked?: Promise<IteratorResult<string>>;
  #closed = false;

  constructor(output: Output, quitting = new QuitSignals()) {
    this.#output = output;
    this.#quitting = quitting;
    const terminal = Boolean(process.stdin.isTTY && output.isTTY);
    this.#readline = createInterface({
      input: process.stdin,
      output,
      terminal,
      prompt: "",
      crlfDelay: Infinity,
    });
    // The iterator queues lines that arrive before they are asked for.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("close", () => {
      this.#closed = true;
    });
    this.#readline.on("SIGINT", this.#interrupt);
    process.on("SIGINT", this.#interrupt);
    quitting.left.addEventListener("abort", () => this.#readline.close());
  }

  /** Prompts until `parse` accepts a line. Undefined means that the player has left. */
  async ask<T>(
    prompt: string,
    parse: (line: string) => T | undefined,
    refusal = "",
  ): Promise<T | undefined> {
    for (;;) {
      const line = await this.#nextLine(prompt);
      if (line === undefined) return undefined;
      const answer = parse(line);
      if (answer !== undefined) return answer;
      this.#output.write(refusal);
    }
  }

  /** Waits for `work`, unless the player leaves meanwhile. A pipe's `q` waits for its turn. */
  async whileBusy(work: Promise<void>): Promise<void> {
    let busy = true;
    if (this.#readline.terminal) {
      this.#peeked ??= this.#lines.next();
      // A quick move ends before this looks, and so is never cut short by a `q` typed ahead.
      void Promise.all([this.#peeked, setImmediate()]).then(([line]) => {
        if (busy && isFarewell(line)) this.#quitting.quit();
      });
    }
    await waitUnless(this.#quitting.left, work);
    busy = false;
  }

  async #nextLine(prompt: string): Promise<string | undefined> {
    if (this.#quitting.left.aborted) return undefined;
    this.#show(prompt);
    const line = await (this.#peeked ?? this.#lines.next());
    this.#peeked = undefined;
    if (!isFarewell(line) && !this.#quitting.left.aborted) return line.value;
    // Ends the prompt's line, unless a typed Enter has done so.
    if (line.done || !this.#readline.terminal) this.#output.write("\n");
    return undefined;
  }

  close(): void {
    process.off("SIGINT", this.#interrupt);
    this.#readline.close();
    // A pipe that stays open would keep the process alive.
    process.stdin.unref?.();
  }

  #show(prompt: string): void {
    if (this.#closed) {
      this.#output.write(prompt);
    } else {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt(true);
    }
  }

  readonly #interrupt = (): void => {
    this.#quitting.interrupt();
  };
}

function isFarewell({ done, value }: IteratorResult<string>): boolean {
  return done === true || value.trim() === QUIT_KEY;
}
