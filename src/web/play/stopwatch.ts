export class Stopwatch {
  #banked: number;
  #runningSince?: number;

  constructor(milliseconds: number) {
    this.#banked = milliseconds;
  }

  get milliseconds(): number {
    const running = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  start(): void {
    this.#runningSince ??= performance.now();
  }

  stop(): void {
    this.#banked = this.milliseconds;
    this.#runningSince = undefined;
  }
}
