/** Lends the terminal to the debugger of whichever bot has stopped. */
import { createInterface, type Interface } from "node:readline";
import type { Duplex, Writable } from "node:stream";
import type { DebuggerMessage } from "../../runner/debugging/debugging.js";
import { printableLine } from "../bot-output.js";
import type { QuitSignals } from "../quit-signals.js";

export class DebugConsole {
  readonly #output: Writable;
  readonly #quitting: QuitSignals;
  readonly #beforeWriting: () => void;
  /** Lines that were typed ahead, or piped in. */
  readonly #typed: string[] = [];
  #reader?: Interface;
  #inputEnded = false;
  /** The debugger whose prompt is open. */
  #asker?: Duplex;

  constructor(output: Writable, quitting: QuitSignals, beforeWriting: () => void) {
    this.#output = output;
    this.#quitting = quitting;
    this.#beforeWriting = beforeWriting;
  }

  listenTo(pipe: Duplex): void {
    createInterface({ input: pipe })
      // The bot's end is reported anyway.
      .on("error", () => {})
      // What the bot printed before it stopped is read before an immediate runs.
      .on("line", (line) => setImmediate(() => this.#hear(pipe, JSON.parse(line))));
  }

  close(): void {
    this.#dropPrompt();
    this.#reader?.close();
  }

  #hear(pipe: Duplex, message: DebuggerMessage): void {
    if (this.#quitting.left.aborted) return;
    this.#dropPrompt();
    if (message.type === "quit") {
      this.#quitting.quit();
      return;
    }
    this.#beforeWriting();
    const lines = message.text.split("\n").map(printableLine);
    const prompt = lines.pop() ?? "";
    for (const line of lines) this.#output.write(`${line}\n`);
    if (message.type === "prompt") this.#ask(pipe, prompt);
  }

  #ask(pipe: Duplex, prompt: string): void {
    this.#asker = pipe;
    this.#reader ??= this.#openInput();
    this.#reader.setPrompt(prompt);
    if (this.#inputEnded) this.#output.write(prompt);
    else this.#reader.prompt();
    this.#answer();
  }

  #answer(): void {
    if (!this.#asker || (this.#typed.length === 0 && !this.#inputEnded)) return;
    const line = this.#typed.shift() ?? null;
    // Only a terminal shows what is typed.
    if (line === null || !process.stdin.isTTY) this.#output.write(`${printableLine(line ?? "")}\n`);
    this.#asker.write(`${JSON.stringify(line)}\n`);
    this.#asker = undefined;
  }

  #dropPrompt(): void {
    if (this.#asker) this.#output.write("\n");
    this.#asker = undefined;
  }

  #openInput(): Interface {
    const terminal = process.stdin.isTTY === true;
    return createInterface({ input: process.stdin, output: this.#output, terminal })
      .on("SIGINT", () => this.#quitting.interrupt())
      .on("line", (line) => {
        this.#typed.push(line);
        this.#answer();
      })
      .on("close", () => {
        this.#inputEnded = true;
        this.#answer();
      });
  }
}
