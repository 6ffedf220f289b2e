import { secondsNow } from "../arena/clock.js";
import { canRedraw, type Output, screenOf } from "./screen.js";

const BAR_WIDTH = 24;
/** A log gets a line this often, rather than a bar that redraws. */
const LOG_SECONDS = 2;
const CLEAR_LINE = "\r\x1b[K";

export class ProgressBar {
  readonly #total: number;
  readonly #output: Output;
  readonly #started = secondsNow();
  #lastLogged = this.#started;

  constructor(total: number, output: Output) {
    this.#total = total;
    this.#output = output;
  }

  update(done: number): void {
    if (canRedraw(this.#output)) {
      this.#output.write(
        CLEAR_LINE + this.#describe(done).slice(0, screenOf(this.#output).columns - 1),
      );
    } else if (secondsNow() - this.#lastLogged >= LOG_SECONDS) {
      this.#lastLogged = secondsNow();
      this.#output.write(`${this.#describe(done)}\n`);
    }
  }

  clear(): void {
    if (canRedraw(this.#output)) this.#output.write(CLEAR_LINE);
  }

  #describe(done: number): string {
    const share = done / this.#total;
    const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const counts = `[${bar}] ${Math.floor(share * 100)}% ${done}/${this.#total} games`;
    if (done === 0) return counts;
    return `${counts}, ${Math.ceil(((secondsNow() - this.#started) * (1 - share)) / share)} s left`;
  }
}
