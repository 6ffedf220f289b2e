/** The pipes to one process that speaks the protocol. */
import type { ChildProcess } from "node:child_process";
import type { Duplex } from "node:stream";
import { MAX_DETAIL_LENGTH, MAX_LINE_LENGTH } from "../../arena/fixtures/limits.js";
import { DEBUGGER_PIPE, withoutInspectorNotices } from "../debugging/debugging.js";
import type { Launch } from "../loading/launch.js";
import { killChild, startChild, withoutJavaNotice } from "./child.js";
import { LineSplitter } from "./lines.js";
import { MemoryAlarm } from "./memory.js";
import { writeLine } from "./pipes.js";
import {
  type BotMessage,
  type NumberedRequest,
  parseMessage,
  startOfBuriedReply,
} from "./protocol.js";
import { CONTROL, type WarmOrder } from "./warm.js";

/** A process that left its group can hold the pipes open after the bot has gone. */
const LAST_WORDS_MS = 200;

export interface Listener {
  /** Says whether the message was expected. If not, it counts as printed text. */
  onMessage(message: BotMessage): boolean;
  onOutput(text: string): void;
  onDebugger(pipe: Duplex): void;
  /** A warm process has done with its bot. */
  onIdle(): void;
  /** `lastWords` is the end of what it wrote on stderr. */
  onEnd(cause: string, lastWords: string): void;
}

export class Connection {
  readonly #child: ChildProcess;
  readonly #memoryMb: number;
  readonly #lines = new LineSplitter((line) => this.#read(line), MAX_LINE_LENGTH);
  readonly #alarm = new MemoryAlarm();
  #listener?: Listener;
  #lastWords = "";

  constructor(launch: Launch, memoryMb: number, listener: Listener) {
    this.#listener = listener;
    this.#memoryMb = memoryMb;
    const pipes = new Array<"pipe">(launch.warm || launch.debugged ? 4 : 3).fill("pipe");
    const withoutNotices = launch.debugged ? withoutInspectorNotices : withoutJavaNotice;
    this.#child = startChild(launch, pipes, memoryMb)
      .on("error", (error) => this.#end(`could not be started: ${error.message}`))
      .on("exit", () => setTimeout(() => this.#ended(), LAST_WORDS_MS).unref())
      .on("close", () => this.#ended());
    // A write fails if the process has ended, and its end is reported anyway.
    this.#child.stdin?.on("error", () => {});
    this.#child.stdout?.setEncoding("utf8").on("data", (text: string) => this.#lines.add(text));
    this.#child.stderr
      ?.setEncoding("utf8")
      .on("data", (text: string) => this.#readStderr(withoutNotices(text)));
    if (launch.debugged) listener.onDebugger(this.#child.stdio[DEBUGGER_PIPE] as Duplex);
    // What the last game wrote is read before an immediate runs.
    else this.#child.stdio?.[CONTROL]?.on("data", () => setImmediate(() => this.#rest()));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  send(request: NumberedRequest | WarmOrder): void {
    if (this.#child.stdin) writeLine(this.#child.stdin, `${JSON.stringify(request)}\n`);
  }

  endInput(): void {
    this.#child.stdin?.end();
  }

  /** Kills the process. The listener hears nothing more. */
  close(): void {
    this.#listener = undefined;
    killChild(this.#child);
    for (const pipe of this.#child.stdio ?? []) pipe?.destroy();
  }

  #read(line: string): void {
    if (line === "" || this.#accept(line)) return;
    const start = startOfBuriedReply(line);
    const printed = start > 0 && this.#accept(line.slice(start)) ? line.slice(0, start) : line;
    this.#listener?.onOutput(`${printed}\n`);
  }

  #accept(line: string): boolean {
    const message = parseMessage(line);
    if (message?.type === "log" && typeof message.text === "string") {
      this.#listener?.onOutput(message.text);
      return true;
    }
    return message !== undefined && this.#listener?.onMessage(message) === true;
  }

  #readStderr(text: string): void {
    this.#alarm.hear(text);
    this.#lastWords = (this.#lastWords + text).slice(-MAX_DETAIL_LENGTH);
    this.#listener?.onOutput(text);
  }

  #rest(): void {
    this.#lines.flush();
    this.#lastWords = "";
    this.#listener?.onIdle();
  }

  #ended(): void {
    const { exitCode, signalCode } = this.#child;
    this.#lines.flush();
    if (this.#alarm.explains(exitCode))
      this.#end(`ran out of memory (the limit is ${this.#memoryMb} MB)`, "");
    else if (signalCode) this.#end(`was ended by ${signalCode}`);
    else this.#end(`exited with code ${exitCode}`);
  }

  #end(cause: string, lastWords = this.#lastWords): void {
    const listener = this.#listener;
    this.close();
    listener?.onEnd(cause, lastWords.trim());
  }
}
