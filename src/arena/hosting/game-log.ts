import type { LogLine } from "../play/live-game.js";
import { MAX_LOG_LENGTH } from "./limits.js";
import { LineSplitter } from "./process/lines.js";

/** What one bot prints in one game, as lines labelled with the turn, up to a cap. */
export class SeatLog {
  readonly #lines: LogLine[];
  readonly #seat: number;
  readonly #splitter = new LineSplitter((text) => this.#keep(text));
  #turn = 0;
  #room = MAX_LOG_LENGTH;

  /** The seats of a game share `lines`. */
  constructor(lines: LogLine[], seat: number) {
    this.#lines = lines;
    this.#seat = seat;
  }

  add(turn: number, text: string): void {
    if (this.#room < 0) return;
    if (turn !== this.#turn) this.flush();
    this.#turn = turn;
    this.#splitter.add(text.slice(0, this.#room));
    this.#room -= text.length;
    if (this.#room >= 0) return;
    this.flush();
    this.#keep(`[the rest is left out: a log keeps ${MAX_LOG_LENGTH} characters a game]`);
  }

  flush(): void {
    this.#splitter.flush();
  }

  #keep(text: string): void {
    this.#lines.push({ seat: this.#seat, turn: this.#turn, text });
  }
}
