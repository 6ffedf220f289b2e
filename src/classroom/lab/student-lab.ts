/** One student's classes and program, worked from outside. Whatever they do, an answer comes in time. */
import * as v from "valibot";
import { DEFAULT_LIMITS } from "../../arena/fixtures/limits.js";
import { type Seed, streamKey } from "../../core/randomness/random.js";
import { capitalized, inWords } from "../../core/values/text.js";
import type { Direction, Position } from "../../games/minotaur/rules/grid.js";
import type { Launch } from "../../runner/loading/launch.js";
import { BotProcess, type Failure } from "../../runner/process/bot-process.js";
import type { LabFiles } from "./lab-files.js";
import type { Command, Reply, Walker } from "./protocol.js";

/** A correct lab needs about a millisecond for a call, and under a second for a check. */
const LAB_LIMITS = { ...DEFAULT_LIMITS, forfeitMs: 3000, startupMs: 30_000 };
const CHECK_SECONDS = 60;
const KEPT_OUTPUT = 8000;

const REPLY = v.partial(
  v.object({
    grid: v.array(v.string()),
    path: v.string(),
    same: v.boolean(),
    length: v.number(),
    drawing: v.string(),
    waiting: v.boolean(),
    exited: v.boolean(),
  }),
);

export type Rows = readonly string[];

/** Why a check does not hold, in words for the student. */
export class Finding extends Error {
  /** A stack trace, or the maze at that moment. */
  readonly evidence?: string;
  /** What went wrong, whichever check or call came upon it. */
  readonly fault: string;

  constructor(reason: string, evidence?: string, fault = reason) {
    super(reason);
    this.fault = fault;
    this.evidence = evidence;
  }
}

export class StudentLab {
  /** As of the last command. */
  grid: Rows = [];
  /** The end of what the last command printed. */
  printed = "";
  mazePath?: string;
  /** Each failure that may have been the machine's. */
  readonly doubts: string[] = [];
  readonly provenFailures = new Set<string>();
  /** What follows the last row of a maze file. */
  fileEnding = "";
  readonly #process: BotProcess;
  readonly #files: LabFiles;
  readonly #signal: AbortSignal;
  #seed = "";
  #opened = 0;
  #usedMs = 0;
  #waiting = false;

  constructor(launch: Launch, files: LabFiles, signal: AbortSignal) {
    this.#files = files;
    this.#signal = signal;
    this.#process = new BotProcess(launch, LAB_LIMITS);
    this.#process.onOutput = (text) => {
      this.printed = (this.printed + text).slice(-KEPT_OUTPUT);
    };
  }

  /** Each check has its own time, and its own luck. */
  beginCheck(seed: Seed, id: string): void {
    this.#seed = streamKey(seed, "lab", id);
    this.#opened = 0;
    this.#usedMs = 0;
  }

  /** A name in the student's language: `goUp` is `go_up` in Python. */
  spell(name: string): string {
    return this.#files.language === "python" ? inWords(name, "_") : name;
  }

  moveName(direction?: Direction): string {
    return this.spell(direction ? `go${capitalized(direction)}` : "moveMinotaur");
  }

  /** Begins again, as a new run of the program would, with these rows in the maze file. */
  async open(rows: Rows, ...walkers: Walker[]): Promise<Rows> {
    await this.openFile(rows);
    for (const walker of walkers) await this.construct(walker);
    return this.grid;
  }

  async openFile(rows: Rows, ending = this.fileEnding): Promise<Rows> {
    const text = rows.join("\n") + ending;
    const seed = streamKey(this.#seed, this.#opened++);
    this.mazePath = (await this.#ask({ do: "open", text, seed }, "Maze()")).path;
    return this.grid;
  }

  async construct(who: Walker): Promise<Rows> {
    await this.#ask({ do: "construct", who }, `${who}()`);
    return this.grid;
  }

  examine(): Promise<Reply> {
    return this.#ask({ do: "examine" }, "Maze");
  }

  /** It does nothing to a Maze that hands out copies of its rows. */
  async write(cells: readonly Position[], mark: string): Promise<void> {
    await this.#ask({ do: "write", cells, mark }, "Maze");
  }

  /** The hero's move; or with no direction, the minotaur's. */
  async move(direction?: Direction): Promise<Rows> {
    const method = this.moveName(direction);
    await this.#ask({ do: "call", who: direction ? "Hero" : "Minotaur", method }, `${method}()`);
    return this.grid;
  }

  /** Starts the main program, or gives it a line. Says whether it then waits for another. */
  async runProgram(line?: string): Promise<boolean> {
    await this.#ask(line === undefined ? { do: "run" } : { do: "type", line }, "The program");
    return this.#waiting;
  }

  close(): void {
    this.#process.stop();
  }

  async #ask(command: Command, subject: string): Promise<Reply> {
    this.#signal.throwIfAborted();
    if (this.#usedMs > CHECK_SECONDS * 1000) {
      throw new Finding(`The lab is too slow: this check was stopped after ${CHECK_SECONDS} s.`);
    }
    // A program that waits for a line cannot be made to stop.
    if (this.#waiting && command.do !== "type") this.#process.stop();
    this.#waiting = false;
    const unready = await this.#process.start();
    this.#signal.throwIfAborted();
    // None of the student's code has run yet, so this is the machine's fault.
    if (unready)
      throw new Error(`cannot start the lab's driver: ${unready.message} ${unready.detail ?? ""}`);

    this.printed = "";
    const { action, failure } = await this.#process.ask({ type: "turn", view: command });
    this.#usedMs += this.#process.timeMs.last;
    this.#signal.throwIfAborted();
    if (this.#process.doubtfulFailure) this.doubts.push(this.#process.doubtfulFailure);
    if (failure) throw findingOf(subject, failure);
    const reply = v.is(REPLY, action) ? action : {};
    if (reply.exited) this.#process.stop();
    this.grid = reply.grid ?? this.grid;
    this.#waiting = reply.waiting === true;
    return reply;
  }
}

function findingOf(subject: string, { kind, message, detail }: Failure): Finding {
  if (kind === "silent") return new Finding(`${subject} ${message}: look for an endless loop.`);
  const what = kind === "threw" ? `failed: ${message}` : message;
  return new Finding(`${subject} ${what.replace(/\.$/, "")}.`, detail, message);
}

/** Runs `attempt`, and puts `circumstance` before what it finds wrong. */
export async function inCase(circumstance: string, attempt: () => Promise<void>): Promise<void> {
  const finding = await findingIn(attempt);
  if (finding)
    throw new Finding(`${circumstance}: ${finding.message}`, finding.evidence, finding.fault);
}

/** Runs `attempt`, and gives what it finds wrong, if anything. */
export async function findingIn(attempt: () => Promise<unknown>): Promise<Finding | undefined> {
  try {
    await attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Finding) return error;
    throw error;
  }
}
