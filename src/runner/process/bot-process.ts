/** A bot in a process of its own. Whatever it does, each request gets an answer in time. */
import type { Duplex } from "node:stream";
import {
  EXIT_GRACE_MS,
  LAST_ANSWER_MS,
  type Limits,
  MAX_DETAIL_LENGTH,
} from "../../arena/fixtures/limits.js";
import { quote } from "../../core/errors.js";
import { MAX_REASON_LENGTH } from "../../core/faults.js";
import { rounded } from "../../core/values/text.js";
import type { Launch } from "../loading/launch.js";
import { Connection } from "./connection.js";
import { type BotMessage, PROTOCOL_VERSION, type Request } from "./protocol.js";
import { Watchdog } from "./timer.js";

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
/** The same for the bot's leaving. */
const FAREWELL = -1;

const STOPPED: Failure = { kind: "ended", message: "was stopped" };
/** A warm parent shares any worse end of its child's. */
const LEFT_EARLY: Failure = { kind: "ended", message: "exited with code 0" };

export class BotProcess {
  /** Gets all that the bot prints. */
  onOutput: (text: string) => void = () => {};
  /** Gets each of its calls of `draw`, unchecked. */
  onDrawing: (request: unknown) => void = () => {};
  /** Gets the pipe to its debugger, if it was launched with one. */
  onDebugger: (pipe: Duplex) => void = () => {};
  readonly #launch: Launch;
  readonly #limits: Limits;
  readonly #watchdog = new Watchdog();
  #connection?: Connection;
  #awaited?: { readonly id: number; readonly settle: (answer: Answer) => void };
  #lastId = GREETING;
  /** A warm process, with no bot in it. */
  #idle = false;
  #leftThinking = false;
  /** Why there is no process. */
  #gone = STOPPED;

  constructor(launch: Launch, limits: Limits) {
    this.#launch = launch;
    this.#limits = limits;
  }

  /** Whether this process has been asked anything before. */
  get used(): boolean {
    return this.#connection !== undefined && this.#lastId !== GREETING;
  }

  /** Undefined while there is no process. */
  get pid(): number | undefined {
    return this.#connection?.pid;
  }

  /** Why the last process ended, if none has been started since. */
  get lastFailure(): Failure | undefined {
    return this.#connection ? undefined : this.#gone;
  }

  /** Makes sure that a process is ready for a game, and otherwise says why not. */
  async start(): Promise<Failure | undefined> {
    if (this.#leaving) return STOPPED;
    if (this.#idle) {
      const failure = await this.#loadAgain();
      // A process that has served before may be the one at fault, so a new one decides.
      if (!failure || failure === STOPPED) return failure;
    }
    if (this.#connection && !this.#awaited) return undefined;
    this.stop();
    this.#lastId = GREETING;
    this.#connection = new Connection(this.#launch, this.#limits.memoryMb, {
      onMessage: (message) => this.#hear(message),
      onOutput: (text) => this.onOutput(text),
      onDebugger: (pipe) => this.onDebugger(pipe),
      onIdle: () => this.#hearIdle(),
      onEnd: (message, detail) => this.#lose({ kind: "ended", message, detail }),
    });
    return this.#awaitGreeting();
  }

  ask(request: Request): Promise<Answer> {
    if (this.#leaving) return Promise.resolve({ failure: STOPPED });
    if (!this.#connection) return Promise.resolve({ failure: this.#gone });
    this.#connection.send({ id: ++this.#lastId, ...request });
    return this.#await(this.#lastId, this.#limits.forfeitMs, "gave no answer");
  }

  /** Ends the bot, with time to save its work. A warm process stays, for `start` to use again. */
  async dismiss(): Promise<void> {
    if (this.#idle) return;
    if (!this.#launch.warm) return this.close();
    await this.#letGo(() => this.#connection?.send({ type: "leave" }));
  }

  /** Ends the process, with time for the bot to save its work. */
  async close(): Promise<void> {
    await this.#letGo(() => this.#connection?.endInput());
    if (this.#connection) this.stop();
  }

  /** Kills the process, with all that it started. `start` makes a new one. */
  stop(): void {
    this.#lose(STOPPED);
  }

  get #leaving(): boolean {
    return this.#awaited?.id === FAREWELL;
  }

  async #letGo(askToLeave: () => void): Promise<void> {
    if (!this.#connection) return;
    this.#leftThinking = this.#awaited !== undefined;
    this.#awaited?.settle({ failure: STOPPED });
    askToLeave();
    await this.#await(
      FAREWELL,
      this.#leftThinking ? LAST_ANSWER_MS : EXIT_GRACE_MS,
      "did not exit",
    );
  }

  #loadAgain(): Promise<Failure | undefined> {
    this.#idle = false;
    this.#lastId = GREETING;
    this.#connection?.send({ type: "load" });
    return this.#awaitGreeting();
  }

  async #awaitGreeting(): Promise<Failure | undefined> {
    return (await this.#await(GREETING, this.#limits.startupMs, "was not ready")).failure;
  }

  #hearIdle(): void {
    if (!this.#leaving) this.#lose(LEFT_EARLY);
    this.#idle = this.#leaving;
    this.#watchdog.stop();
    this.#awaited?.settle({});
  }

  #await(id: number, limitMs: number, lapse: string): Promise<Answer> {
    return new Promise((resolve) => {
      this.#watch(limitMs, lapse);
      const settle = (answer: Answer): void => {
        this.#watchdog.relax();
        this.#awaited = undefined;
        resolve(answer);
      };
      this.#awaited = { id, settle };
    });
  }

  #watch(limitMs: number, lapse: string): void {
    this.#watchdog.watch(limitMs, () =>
      this.#lose({ kind: "silent", message: `${lapse} in ${rounded(limitMs / 1000)} s` }),
    );
  }

  /** A bot that was thinking when it was told to leave has its grace from now. */
  #hearLastAnswer({ id }: BotMessage): boolean {
    if (id !== this.#lastId || !this.#leftThinking) return false;
    this.#leftThinking = false;
    this.#watch(EXIT_GRACE_MS, "did not exit");
    return true;
  }

  #hear(message: BotMessage): boolean {
    if (message.type === "draw") {
      this.onDrawing(message);
      return true;
    }
    if (this.#awaited?.id === GREETING) return this.#hearGreeting(message);
    if (this.#leaving) return this.#hearLastAnswer(message);
    // A program learns its options only from its first request.
    if (this.#awaited?.id === GREETING + 1 && message.type === "error" && !("id" in message)) {
      return this.#hearGreeting(message);
    }
    if (!this.#awaited || message.id !== this.#awaited.id) return false;
    if (message.error === undefined || message.error === null) {
      this.#awaited.settle({ action: message.action });
      return true;
    }
    const failure = failureOf("threw", message.error, message.detail);
    // What it holds on to would spoil its next game too.
    const starved = `ran out of memory: ${failure.message}`;
    if (message.outOfMemory === true) this.#lose({ ...failure, kind: "ended", message: starved });
    else this.#awaited.settle({ failure });
    return true;
  }

  #hearGreeting({ type, protocol, message, detail }: BotMessage): boolean {
    if (type === "error") {
      this.#lose(failureOf("unloadable", message, detail));
    } else if (type === "ready" && protocol !== PROTOCOL_VERSION) {
      const problem = `it speaks protocol ${quote(protocol)}, and this gridarena speaks ${PROTOCOL_VERSION}`;
      this.#lose({ kind: "unloadable", message: problem });
    } else if (type === "ready") {
      this.#awaited?.settle({});
    }
    return type === "error" || type === "ready";
  }

  #lose(failure: Failure): void {
    this.#watchdog.stop();
    this.#connection?.close();
    this.#connection = undefined;
    this.#idle = false;
    this.#gone = failure;
    this.#awaited?.settle({ failure });
  }
}

function failureOf(kind: Failure["kind"], message: unknown, detail: unknown): Failure {
  return {
    kind,
    message: typeof message === "string" ? message.slice(0, MAX_REASON_LENGTH) : quote(message),
    detail: typeof detail === "string" ? detail.slice(0, MAX_DETAIL_LENGTH) : undefined,
  };
}
