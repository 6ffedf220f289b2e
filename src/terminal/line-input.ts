import { createInterface, type Interface } from "node:readline";
import type { Output } from "./screen.js";

const QUIT_KEY = "q";

/** Lines from the player. End of input, `q` and Ctrl-C all mean the same: the player has left. */
export class LineInput {
  readonly #output: Output;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #closed = false;
  #interrupted = false;

  constructor(output: Output) {
    this.#output = output;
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

  async #nextLine(prompt: string): Promise<string | undefined> {
    this.#show(prompt);
    const { done, value } = await this.#lines.next();
    if (!done && !this.#interrupted && value.trim() !== QUIT_KEY) return value;
    // Ends the prompt's line, unless a typed Enter has done so.
    if (done || !this.#readline.terminal) this.#output.write("\n");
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
    this.#interrupted = true;
    this.#readline.close();
  };
}
