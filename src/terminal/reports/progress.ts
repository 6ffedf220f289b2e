import { secondsNow } from "../../arena/play/clock.js";
import { canRedraw, type Output, screenOf } from "../screen.js";

const BAR_WIDTH = 24;
const REDRAW_SECONDS = 0.05;
/** A log gets a line this often, rather than a bar that redraws. */
const LOG_SECONDS = 2;
const CLEAR_LINE = "\r\x1b[K";

export function drawBar(share: number): string {
  return `[${"#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-")}]`;
}

export class ProgressBar {
  readonly #total: number;
  readonly #output: Output;
  readonly #unit: string;
  readonly #started = secondsNow();
  #lastShown = this.#started;

  constructor(total: number, output: Output, unit = "games") {
    this.#total = total;
    this.#output = output;
    this.#unit = unit;
  }

  update(done: number, note = ""): void {
    const redraw = canRedraw(this.#output);
    if (secondsNow() - this.#lastShown < (redraw ? REDRAW_SECONDS : LOG_SECONDS)) return;
    this.#lastShown = secondsNow();
    const line = this.#describe(done, note);
    this.#output.write(
      redraw ? CLEAR_LINE + line.slice(0, screenOf(this.#output).columns - 1) : `${line}\n`,
    );
  }

  /** Says something above the bar. */
  note(text: string): void {
    this.clear();
    this.#output.write(`${text}\n`);
  }

  clear(): void {
    if (canRedraw(this.#output)) this.#output.write(CLEAR_LINE);
  }

  #describe(done: number, note: string): string {
    const share = done / this.#total;
    const counts = `${drawBar(share)} ${Math.floor(share * 100)}% ${done}/${this.#total} ${this.#unit}${note}`;
    if (done === 0) return counts;
    return `${counts}, ${Math.ceil(((secondsNow() - this.#started) * (1 - share)) / share)} s left`;
  }
}
