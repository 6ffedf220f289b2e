import { setTimeout as sleep } from "node:timers/promises";
import { secondsNow } from "../arena/clock.js";
import type { Table } from "../arena/deal.js";
import { playTurn } from "../core/bot-seat.js";
import type { TextView } from "../core/entry.js";
import { describeEnding } from "./ending.js";
import { LineInput } from "./line-input.js";
import { fitsOn, type Output, warnIfTooLarge } from "./screen.js";

const HUMAN_SEAT = 0;

/** A human in the first seat plays any game, one typed line at a time. */
export class LinePlay {
  readonly #table: Table;
  readonly #view: TextView;
  readonly #output: Output;
  #clockStart?: number;

  constructor(table: Table, view: TextView, output: Output) {
    this.#table = table;
    this.#view = view;
    this.#output = output;
  }

  /** Plays until the game ends or the human leaves, and returns the whole seconds on the clock. */
  async run(): Promise<number> {
    const { match, bots } = this.#table;
    const input = new LineInput(this.#output);
    try {
      this.#startClockIfDue();
      this.#drawFirstFrame();
      while (!match.over) {
        const actions = await this.#readMoves(input);
        if (!actions) return this.#seconds;
        this.#playLine(actions);
      }
    } finally {
      input.close();
    }
    const seconds = this.#seconds;
    for (const bot of bots) bot?.finish();
    this.#output.write(describeEnding(match, this.#view, seconds));
    return seconds;
  }

  /** A frame that scrolls the help away, or its own top, is followed by what the player missed. */
  #drawFirstFrame(): void {
    const frame = this.#view.draw(this.#table.match.state);
    const help = `${this.#view.help}\n`;
    const helpStaysInSight = fitsOn(this.#output, help + frame);
    if (helpStaysInSight) process.stderr.write(help);
    this.#output.write(frame);
    if (!helpStaysInSight) process.stderr.write(help);
    warnIfTooLarge(this.#output, frame);
  }

  /** Prompts until a line holds moves. Undefined means that the human has left. */
  async #readMoves(input: LineInput): Promise<unknown[] | undefined> {
    const { prompt, promptDelayMs, invalidInput } = this.#view;
    if (promptDelayMs && this.#output.isTTY) await sleep(promptDelayMs);
    return input.ask(prompt, (line) => this.#view.parse(line), invalidInput);
  }

  /** Plays a line's moves until the game ends. A line that changes nothing brings no new frame. */
  #playLine(actions: readonly unknown[]): void {
    const { match } = this.#table;
    const turnBefore = match.state.turn;
    for (const action of actions) {
      if (match.over) break;
      const remark = this.#view.remark?.(match.state, HUMAN_SEAT, action);
      if (remark) this.#output.write(remark.text);
      if (!remark?.pointless) this.#playMove(action);
    }
    if (match.over || match.state.turn > turnBefore)
      this.#output.write(this.#view.draw(match.state));
  }

  /** One move, and then any turns on which the human is not asked. */
  #playMove(action: unknown): void {
    const { match, bots } = this.#table;
    do {
      playTurn(match, bots, [action]);
    } while (!match.over && !match.seatsToMove().includes(HUMAN_SEAT));
    this.#startClockIfDue();
  }

  #startClockIfDue(): void {
    if (this.#view.clockRuns?.(this.#table.match.state) ?? true) this.#clockStart ??= secondsNow();
  }

  get #seconds(): number {
    return this.#clockStart === undefined ? 0 : Math.floor(secondsNow() - this.#clockStart);
  }
}
