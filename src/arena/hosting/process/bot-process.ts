/** A bot in a process of its own. Whatever it does, each request gets an answer in time. */
import { quote } from "../../../core/errors.js";
import { MAX_REASON_LENGTH } from "../../../core/faults.js";
import { rounded } from "../../../core/values/text.js";
import { type Limits, MAX_DETAIL_LENGTH } from "../limits.js";
import type { Launch } from "../loading/launch.js";
import { tellsOfNoMemory } from "./child.js";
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

export class BotProcess {
  /** Gets all that the bot prints. */
  onOutput: (text: string) => void = () => {};
  /** Gets each of its calls of `draw`, unchecked. */
  onDrawing: (request: unknown) => void = () => {};
  readonly #launch: Launch;
  readonly #limits: Limits;
  readonly #watchdog = new Watchdog();
  #connection?: Connection;
  #awaited?: { readonly id: number; readonly settle: (answer: Answer) => void };
  #lastId = GREETING;
  /** Why there is no process. */
  #gone: Failure = { kind: "ended", message: "was stopped" };

  constructor(launch: Launch, limits: Limits) {
    this.#launch = launch;
    this.#limits = limits;
  }

  /** Whether this process has been asked anything before. */
  get used(): boolean {
    return this.#connection !== undefined && this.#lastId !== GREETING;
  }

  /** Why the last process ended, if none has been started since. */
  get lastFailure(): Failure | undefined {
    return this.#connection ? undefined : this.#gone;
  }

  /** Makes sure that a process is ready for a game, and otherwise says why not. */
  async start(): Promise<Failure | undefined> {
    if (this.#connection && !this.#awaited) return undefined;
    this.stop();
    this.#lastId = GREETING;
    this.#connection = new Connection(this.#launch, this.#limits.memoryMb, {
      onMessage: (message) => this.#hear(message),
      onOutput: (text) => this.onOutput(text),
      onEnd: (message, detail) => this.#lose({ kind: "ended", message, detail }),
    });
    return (await this.#await(GREETING, this.#limits.startupMs, "was not ready")).failure;
  }

  ask(request: Request): Promise<Answer> {
    if (!this.#connection) return Promise.resolve({ failure: this.#gone });
    this.#connection.send({ id: ++this.#lastId, ...request });
    return this.#await(this.#lastId, this.#limits.forfeitMs, "gave no answer");
  }

  /** Kills the process, with all that it started. `start` makes a new one. */
  stop(): void {
    this.#lose({ kind: "ended", message: "was stopped" });
  }

  #await(id: number, limitMs: number, lapse: string): Promise<Answer> {
    return new Promise((resolve) => {
      this.#watchdog.watch(limitMs, () =>
        this.#lose({ kind: "silent", message: `${lapse} in ${rounded(limitMs / 1000)} s` }),
      );
      const settle = (answer: Answer): void => {
        this.#watchdog.relax();
        this.#awaited = undefined;
        resolve(answer);
      };
      this.#awaited = { id, settle };
    });
  }

  #hear(message: BotMessage): boolean {
    if (message.type === "draw") {
      this.onDrawing(message);
      return true;
    }
    if (this.#awaited?.id === GREETING) return this.#hearGreeting(message);
    if (!this.#awaited || message.id !== this.#awaited.id) return false;
    if (message.error === undefined || message.error === null) {
      this.#awaited.settle({ action: message.action });
      return true;
    }
    const failure = failureOf("threw", message.error, message.detail);
    // What it holds on to would spoil its next game too.
    const starved = `ran out of memory: ${failure.message}`;
    if (tellsOfNoMemory(failure.message))
      this.#lose({ ...failure, kind: "ended", message: starved });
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
