/** A worker in an endless loop cannot be asked where it is, so its loops say so as they go. */

const MOST_ROUNDS_BETWEEN_LOOKS = 64;
const PERIOD_MS = 50;

export class LoopWatch {
  /** The number of the current period. */
  now = 0;
  readonly #report: (line: number) => void;
  #periodEnds = 0;
  #reportedIn = 0;
  #roundsBetweenLooks = 1;
  #rounds = 0;

  /** `report` hears of a loop that has outlasted a whole period, and not of quick ones inside it. */
  constructor(report: (line: number) => void) {
    this.#report = report;
  }

  goRound(began: number, line: number): void {
    if (++this.#rounds === this.#roundsBetweenLooks) this.#lookAtClock();
    if (this.now - began < 2 || this.#reportedIn === this.now) return;
    this.#reportedIn = this.now;
    this.#report(line);
  }

  #lookAtClock(): void {
    this.#rounds = 0;
    const time = performance.now();
    const inPeriod = time < this.#periodEnds;
    // The clock is too costly for each of many quick rounds, but slow ones must not hide from it.
    this.#roundsBetweenLooks = inPeriod
      ? Math.min(2 * this.#roundsBetweenLooks, MOST_ROUNDS_BETWEEN_LOOKS)
      : 1;
    if (inPeriod) return;
    this.#periodEnds = time + PERIOD_MS;
    this.now++;
  }
}
