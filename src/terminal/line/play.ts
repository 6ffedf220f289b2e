import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "../../arena/play/table.js";
import type { TextView } from "../../catalogue/entry.js";
import { describeEnding } from "../ending.js";
import { GameClock, HUMAN_SEAT, playHumanMove } from "../human.js";
import { type QuitSignals, waitUnless } from "../quit-signals.js";
import { fitsOn, type Output, warnIfTooLarge } from "../screen.js";
import { LineInput } from "./input.js";

const HINT_KEY = "h";

/** A human in the first seat plays any game, one typed line at a time. */
export class LinePlay {
  readonly #game: Table;
  readonly #view: TextView;
  readonly #output: Output;
  readonly #quitting: QuitSignals;
  readonly #clock: GameClock;

  constructor(game: Table, view: TextView, output: Output, quitting: QuitSignals) {
    this.#game = game;
    this.#view = view;
    this.#output = output;
    this.#quitting = quitting;
    this.#clock = new GameClock(game.match, view);
  }

  /** Plays until the game ends or the human leaves, and returns the seconds on the clock. */
  async run(): Promise<number> {
    const { match } = this.#game;
    const input = new LineInput(this.#output, this.#quitting);
    try {
      this.#drawFirstFrame();
      while (!match.over) {
        const actions = await this.#readMoves(input);
        if (!actions) return this.#seconds;
        await input.whileBusy(this.#playLine(actions));
      }
    } finally {
      input.close();
    }
    const seconds = this.#seconds;
    await waitUnless(this.#quitting.left, this.#game.finish());
    this.#output.write(describeEnding(match, this.#view, seconds));
    return seconds;
  }

  /** A frame that scrolls the help away, or its own top, is followed by what the player missed. */
  #drawFirstFrame(): void {
    const frame = this.#view.draw(this.#game.match.state);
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
    const parse = (line: string): unknown[] | undefined =>
      this.#showsHint(line) ? [] : this.#view.parse(line);
    return input.ask(prompt, parse, invalidInput);
  }

  /** Answers a line that asks for a hint, and says whether it did. */
  #showsHint(line: string): boolean {
    if (!this.#view.hint || line.trim().toLowerCase() !== HINT_KEY) return false;
    this.#output.write(this.#view.hint(this.#game.match.state, HUMAN_SEAT));
    return true;
  }

  /** Plays a line's moves until the game ends. A line that changes nothing brings no new frame. */
  async #playLine(actions: readonly unknown[]): Promise<void> {
    const { match } = this.#game;
    const turnBefore = match.state.turn;
    for (const action of actions) {
      if (match.over) break;
      const remark = this.#view.remark?.(match.state, HUMAN_SEAT, action);
      if (remark) this.#output.write(remark.text);
      if (!remark?.pointless) await this.#playMove(action);
      if (this.#quitting.left.aborted) return;
    }
    if (match.over || match.state.turn > turnBefore)
      this.#output.write(this.#view.draw(match.state));
  }

  async #playMove(action: unknown): Promise<void> {
    await playHumanMove(this.#game, action, { signal: this.#quitting.left });
    this.#clock.update();
  }

  /** Off a terminal they are whole, so that the same typed lines give the same output. */
  get #seconds(): number {
    const { seconds } = this.#clock;
    return this.#output.isTTY ? Number(seconds.toFixed(2)) : Math.floor(seconds);
  }
}
