/** A worker in an endless loop cannot be asked where it is, so its loops say so as they go. */

const ROUNDS_BETWEEN_LOOKS = 64;
const PERIOD_MS = 50;

export class LoopWatch {
  /** The number of the current period. */
  now = 0;
  readonly #report: (line: number) => void;
  #periodEnds = 0;
  #reportedIn = 0;
  #rounds = 0;

  /** `report` hears of a loop that has outlasted a whole period, and not of quick ones inside it. */
  constructor(report: (line: number) => void) {
    this.#report = report;
  }

  goRound(began: number, line: number): void {
    if (++this.#rounds === ROUNDS_BETWEEN_LOOKS) this.#lookAtClock();
    if (this.now - began < 2 || this.#reportedIn === this.now) return;
    this.#reportedIn = this.now;
    this.#report(line);
  }

  #lookAtClock(): void {
    this.#rounds = 0;
    const time = performance.now();
    if (time < this.#periodEnds) return;
    this.#periodEnds = time + PERIOD_MS;
    this.now++;
  }
}
