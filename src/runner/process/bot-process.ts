/** A bot in a process of its own. Whatever it does, each request gets an answer in time. */
import type { Duplex } from "node:stream";
import {
  EXIT_GRACE_MS,
  LAST_ANSWER_MS,
  type Limits,
  MAX_DETAIL_LENGTH,
  MAX_LINE_LENGTH,
} from "../../arena/fixtures/limits.js";
import { quote } from "../../core/errors.js";
import { MAX_REASON_LENGTH } from "../../core/faults.js";
import { rounded } from "../../core/values/text.js";
import { DEBUGGER_PIPE, withoutInspectorNotices } from "../debugging/debugging.js";
import type { Launch } from "../loading/launch.js";
import { withoutJavaNotice } from "./child.js";
import { LimitedProcess } from "./limited-process.js";
import { LineSplitter } from "./lines.js";
import type { Stopwatch } from "./meter.js";
import { scanProcesses } from "./proc.js";
import {
  type BotMessage,
  CONTROL,
  type HostMessage,
  PROTOCOL_VERSION,
  parseMessage,
  type Request,
  startOfBuriedReply,
} from "./protocol.js";
import { Watchdog } from "./watchdog.js";

export interface Failure {
  /** The bot says that it cannot load; or it threw, and can go on; or its process is gone. */
  readonly kind: "unloadable" | "threw" | "silent" | "ended";
  readonly message: string;
  readonly detail?: string;
}

export interface Answer {
  readonly action?: unknown;
  readonly failure?: Failure;
}

/** The id that stands for the greeting, which no request asks for. */
const GREETING = 0;
/** The same for the bot's exit. */
const EXIT = -1;

const STOPPED: Failure = { kind: "ended", message: "was stopped" };

const NO_EXIT = "did not exit";

/** These have once failed to exit in time, so no later game waits for them. */
const slowToExit = new WeakSet<Launch>();

export class BotProcess {
  /** Gets all that the bot prints. */
  onOutput: (text: string) => void = () => {};
  /** Gets each of its calls of `draw`, unchecked. */
  onDrawing: (request: unknown) => void = () => {};
  /** Gets the pipe to its debugger, if it was launched with one. */
  onDebugger: (pipe: Duplex) => void = () => {};
  /** Why the last process ended, if none has been started since. */
  lastFailure?: Failure = STOPPED;
  /** The bot's own time for its last answer, and for all since it was started. */
  readonly timeMs = { last: 0, total: 0 };
  readonly launch: Launch;
  readonly limits: Limits;
  readonly #watchdog = new Watchdog(this);
  #process?: LimitedProcess;
  #awaited?: { readonly id: number; readonly settle: (answer: Answer) => void };
  #lastId = GREETING;
  /** A warm process, with no bot in it. */
  #idle = false;

  constructor(launch: Launch, limits: Limits) {
    this.launch = launch;
    this.limits = limits;
  }

  /** Whether this process has been asked anything before. */
  get used(): boolean {
    return this.#process !== undefined && this.#lastId !== GREETING;
  }

  /** Why it is gone, if the machine may be the cause: it was killed, say, or starved. */
  get doubtfulFailure(): string | undefined {
    const failure = this.lastFailure;
    return failure === STOPPED || failure?.kind === "unloadable" ? undefined : failure?.message;
  }

  get residentMb(): number {
    return this.#process?.meter.memory.residentMb ?? 0;
  }

  /** Counts the bot's own time. */
  stopwatch(): Stopwatch {
    return this.#process?.meter.stopwatch() ?? (() => 0);
  }

  /** Makes sure that a process is ready for a game, and otherwise says why not. */
  async start(): Promise<Failure | undefined> {
    if (this.#exiting) return STOPPED;
    this.timeMs.total = 0;
    if (this.#idle) {
      this.#idle = false;
      this.#send({ type: "load" });
      const failure = await this.#awaitGreeting();
      // A process that has served before may be the one at fault, so a new one decides.
      if (!failure || failure === STOPPED) return failure;
    }
    if (this.#process && !this.#awaited) return undefined;
    this.stop();
    this.#spawn();
    return this.#awaitGreeting();
  }

  ask(request: Request): Promise<Answer> {
    if (this.#exiting || !this.#process) {
      return Promise.resolve({ failure: this.lastFailure ?? STOPPED });
    }
    const answer = this.#await(++this.#lastId, this.limits.forfeitMs, "gave no answer");
    this.#send({ id: this.#lastId, ...request });
    return answer;
  }

  /** Ends the bot, with time to save its work. A warm process stays, for `start` to use again. */
  async dismiss(): Promise<void> {
    if (slowToExit.has(this.launch)) return this.stop();
    if (!this.launch.warm) {
      await this.close();
    } else if (this.#process && !this.#idle) {
      this.#send({ type: "leave" });
      await this.#awaitExit();
    }
    if (this.lastFailure?.message.startsWith(NO_EXIT)) slowToExit.add(this.launch);
  }

  /** Ends the process, with time for the bot to save its work. */
  async close(): Promise<void> {
    this.#process?.stdin.end();
    if (this.#process) await this.#awaitExit();
    if (this.#process) this.stop();
  }

  /** Kills the process, with all that it started. `start` makes a new one. */
  stop(): void {
    this.#lose(STOPPED);
  }

  get #exiting(): boolean {
    return this.#awaited?.id === EXIT;
  }

  #spawn(): void {
    const { warm, debugged } = this.launch;
    const process = new LimitedProcess(this.launch, this.limits.memoryMb, warm || debugged ? 4 : 3);
    const { stderr, stdio } = process.child;
    const isCurrent = (): boolean => this.#process === process;
    const lines = new LineSplitter((line) => isCurrent() && this.#read(line), MAX_LINE_LENGTH);
    let lastWords = "";
    this.#process = process;
    this.lastFailure = undefined;
    process.stdout.on("data", (text: string) => lines.add(text));
    stderr.on("data", (printed: string) => {
      const text = debugged ? withoutInspectorNotices(printed) : withoutJavaNotice(printed);
      lastWords = (lastWords + text).slice(-MAX_DETAIL_LENGTH);
      this.onOutput(text);
    });
    void process.ended.then((message) => {
      lines.flush();
      const detail = message.startsWith("ran out of memory") ? "" : lastWords.trim();
      if (isCurrent()) this.#lose({ kind: "ended", message, detail });
    });
    const onIdle = (): void => {
      lines.flush();
      lastWords = "";
      if (isCurrent()) this.#hearIdle();
    };
    if (debugged) this.onDebugger(stdio[DEBUGGER_PIPE] as Duplex);
    // What the last game wrote is read before an immediate runs.
    else stdio[CONTROL]?.on("data", () => setImmediate(onIdle));
  }

  #send(message: HostMessage): void {
    this.#process?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async #awaitGreeting(): Promise<Failure | undefined> {
    this.#lastId = GREETING;
    const { failure } = await this.#await(GREETING, this.limits.startupMs, "was not ready");
    // The bot may be in a new child, which the meter must know from its first request.
    if (this.launch.warm !== "reloads") scanProcesses();
    if (!failure) this.timeMs.total = 0;
    return failure;
  }

  /** A bot that is thinking has little time to stop. If it does, its time to exit starts then. */
  async #awaitExit(): Promise<void> {
    const limitMs = this.#awaited ? LAST_ANSWER_MS : EXIT_GRACE_MS;
    if (!this.#awaited) this.#lastId = GREETING;
    this.#awaited?.settle({ failure: STOPPED });
    await this.#await(EXIT, limitMs, NO_EXIT);
  }

  #await(id: number, limitMs: number, lapse: string): Promise<Answer> {
    const { meter } = this.#process as LimitedProcess;
    const stopwatch = this.#watch(limitMs, lapse);
    meter.isAwaited = true;
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        this.timeMs.last = stopwatch();
        this.timeMs.total += this.timeMs.last;
        meter.isAwaited = false;
        this.#watchdog.stop();
        this.#awaited = undefined;
        resolve(answer);
      };
      this.#awaited = { id, settle };
    });
  }

  #watch(limitMs: number, lapse: string): Stopwatch {
    return this.#watchdog.watch(limitMs, () =>
      this.#lose({ kind: "silent", message: `${lapse} in ${rounded(limitMs / 1000)} s` }),
    );
  }

  /** A line that is no expected message is something that the bot printed. */
  #read(line: string): void {
    if (line === "" || this.#hear(parseMessage(line))) return;
    const start = startOfBuriedReply(line);
    const hasReply = start > 0 && this.#hear(parseMessage(line.slice(start)));
    this.onOutput(`${hasReply ? line.slice(0, start) : line}\n`);
  }

  /** Says whether the message was expected. */
  #hear(message?: BotMessage): boolean {
    if (!message) return false;
    const { type, id, text } = message;
    const awaited = this.#awaited?.id;
    if (type === "log" && typeof text === "string") this.onOutput(text);
    else if (type === "draw") this.onDrawing(message);
    else if (type === "ready" && awaited === GREETING) this.#hearGreeting(message);
    else if (type === "error" && id === undefined && (awaited === GREETING || awaited === 1)) {
      // A program learns its options only from its first request, and may refuse them then.
      this.#lose(failureOf("unloadable", message.message, message.detail));
    } else if (awaited !== undefined && id === this.#lastId && id !== GREETING) {
      this.#hearReply(message);
    } else return false;
    return true;
  }

  #hearGreeting({ protocol }: BotMessage): void {
    const message = `it speaks protocol ${quote(protocol)}, and this gridarena speaks ${PROTOCOL_VERSION}`;
    if (protocol === PROTOCOL_VERSION) this.#awaited?.settle({});
    else this.#lose({ kind: "unloadable", message });
  }

  #hearReply({ action, error, detail, outOfMemory }: BotMessage): void {
    const failure = error == null ? undefined : failureOf("threw", error, detail);
    if (this.#exiting) {
      this.#lastId = GREETING;
      this.#watch(EXIT_GRACE_MS, NO_EXIT);
    } else if (failure && outOfMemory === true) {
      // What it holds on to would spoil its next game too.
      this.#lose({ ...failure, kind: "ended", message: `ran out of memory: ${failure.message}` });
    } else if (failure?.message.startsWith("KeyboardInterrupt")) {
      // Python turns this signal into an error, but it may have come from outside like any other.
      this.#lose({ ...failure, kind: "ended", message: "was ended by SIGINT" });
    } else {
      this.#awaited?.settle({ action, failure });
    }
  }

  /** A warm process says so when its bot has exited, whether or not it was asked to. */
  #hearIdle(): void {
    this.#idle = this.#exiting;
    if (this.#idle) this.#awaited?.settle({});
    else this.#lose({ kind: "ended", message: "exited with code 0" });
  }

  #lose(failure: Failure): void {
    this.#awaited?.settle({ failure });
    this.#process?.kill();
    this.#process = undefined;
    this.#idle = false;
    this.lastFailure = failure;
  }
}

function failureOf(kind: Failure["kind"], message: unknown, detail: unknown): Failure {
  return {
    kind,
    message: typeof message === "string" ? message.slice(0, MAX_REASON_LENGTH) : quote(message),
    detail: typeof detail === "string" ? detail.slice(0, MAX_DETAIL_LENGTH) : undefined,
  };
}
