/** Takes the terminal over, shows pages on it, and gives it back as it was on every way out. */
import { writeSync } from "node:fs";
import type { Screen } from "../../catalogue/entry.js";
import type { Line } from "../../catalogue/full-screen.js";
import { interruptAnyGame, SIGNALS, statusAfter } from "../quit-signals.js";
import { screenOf } from "../screen.js";
import { type Input, inputDecoder } from "./input.js";
import { spelt } from "./lines.js";

/** The other screen, no cursor, no wrapping, and mouse reports; then the reverse. */
const TAKE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h";
const GIVE_BACK = "\x1b[0m\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** A terminal that knows these shows all that lies between them at once. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

const TICK_MS = 20;
const USUAL_SIZE = { columns: 80, rows: 24 };

export interface Page {
  /** One line for each row of the screen. */
  draw(screen: Screen): Line[];
  handle(input: Input): void;
  /** Called many times a second. Says whether there is anything new to draw. */
  tick?(): boolean;
}

let shared: Terminal | undefined;

/** Runs `work` with the terminal. A call within another shares it, so the screen never blinks. */
export async function withTerminal<T>(work: (terminal: Terminal) => Promise<T>): Promise<T> {
  if (shared) return work(shared);
  const terminal = new Terminal();
  shared = terminal;
  try {
    return await work(terminal);
  } finally {
    shared = undefined;
    terminal.close();
  }
}

export class Terminal {
  /** By Ctrl-C or a signal, so that whatever was to come next is dropped too. */
  interrupted = false;
  #taken = false;
  #shown?: { page: Page; fail(error: unknown): void };
  #rows: string[] = [];
  readonly #decoder = inputDecoder((input) => this.#deliver(input));
  #pendingRedraw?: NodeJS.Immediate;
  #lastWords = "";

  get screen(): Screen {
    const { columns, rows, ...rest } = screenOf(process.stdout);
    return { ...rest, ...(Number.isFinite(columns + rows) ? { columns, rows } : USUAL_SIZE) };
  }

  /** Shows `page` until `done` is aborted. The screen is not taken before the first page. */
  async show(page: Page, done: AbortSignal): Promise<void> {
    if (done.aborted) return;
    this.#take();
    const timer = setInterval(() => this.#update(() => page.tick?.() ?? false), TICK_MS);
    try {
      await new Promise<unknown>((resolve, reject) => {
        done.addEventListener("abort", resolve);
        this.#shown = { page, fail: reject };
        this.#update(() => true);
      });
    } finally {
      clearInterval(timer);
      this.#shown = undefined;
    }
  }

  /** Keeps `text` to print on the ordinary screen, in place of any that was kept before. */
  leaveBehind(text: string): void {
    this.#lastWords = text;
  }

  /** Writes the rows that have changed, in one piece. */
  redraw(): void {
    if (!this.#shown) return;
    const { screen } = this;
    const lines = this.#shown.page.draw(screen);
    let changes = "";
    for (let row = 0; row < screen.rows; row++) {
      const text = spelt(lines[row] ?? [], screen);
      if (text !== this.#rows[row]) changes += `\x1b[${row + 1};1H${text}`;
      this.#rows[row] = text;
    }
    if (changes) process.stdout.write(BEGIN_FRAME + changes + END_FRAME);
  }

  close(): void {
    this.#giveBack();
    if (this.#lastWords) process.stdout.write(this.#lastWords);
  }

  #take(): void {
    if (this.#taken) return;
    this.#taken = true;
    this.#rows = [];
    this.#listen("on");
    process.stdin.setEncoding("utf8").setRawMode(true).resume();
    process.stdout.write(TAKE);
  }

  /** It may run as the process exits, so it waits for nothing. */
  readonly #giveBack = (): void => {
    if (!this.#taken) return;
    this.#taken = false;
    try {
      writeSync(process.stdout.fd, GIVE_BACK);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, and there is nothing left to restore.
    }
    process.stdin.pause();
    this.#listen("off");
  };

  #listen(method: "on" | "off"): void {
    const emitter: NodeJS.EventEmitter = process;
    emitter[method]("exit", this.#giveBack);
    for (const signal of SIGNALS) emitter[method](signal, this.#interrupt);
    process.stdout[method]("resize", this.#repaint);
    process.stdin[method]("data", this.#onData);
    for (const event of ["end", "error"]) process.stdin[method](event, this.#onHangUp);
  }

  /** Draws if `change` says so. An error in either ends the page, and reaches its caller. */
  #update(change: () => boolean): void {
    try {
      if (change()) this.redraw();
    } catch (error) {
      this.#shown?.fail(error);
    }
  }

  readonly #onData = (text: string): void => void this.#decoder.write(text);

  /** A burst of input, such as a drag, is drawn once, when all of it has been dealt with. */
  #deliver(input: Input): void {
    this.#update(() => {
      const key = input.type === "key" ? input.key : undefined;
      if (key === "ctrl-c") this.#interrupt("SIGINT");
      else if (key === "ctrl-z") this.#suspend();
      else if (key === "ctrl-l") this.#rows = [];
      else this.#shown?.page.handle(key === "ctrl-d" ? { type: "key", key: "q" } : input);
      return false;
    });
    this.#pendingRedraw ??= setImmediate(() => {
      this.#pendingRedraw = undefined;
      this.#update(() => true);
    });
  }

  readonly #repaint = (): void => {
    this.#rows = [];
    this.#update(() => true);
  };

  readonly #onHangUp = (): void => this.#interrupt("SIGHUP");

  /** Between pages, as while a bot prepares, there is nothing to wind up. */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.interrupted = true;
    if (!interruptAnyGame()) process.exit(statusAfter(signal));
  };

  /** Stops the whole job, as the terminal itself would. `kill` returns when the job is resumed. */
  #suspend(): void {
    if (process.platform === "win32") return;
    this.#giveBack();
    process.kill(0, "SIGTSTP");
    this.#take();
  }
}
