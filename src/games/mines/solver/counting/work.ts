/** Thrown when a search has used up its work. Callers fall back on something cheaper. */
class OutOfWork extends Error {}

/** One instance serves for all: a stack trace would cost more than many searches do. */
const OUT_OF_WORK = new OutOfWork("The work limit was reached");

/** A limit counted in steps rather than seconds, so that every machine gives the same answer. */
export class Work {
  readonly #steps: number;
  #left: number;

  constructor(steps: number) {
    this.#steps = steps;
    this.#left = steps;
  }

  get left(): number {
    return this.#left;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) this.giveUp();
  }

  refill(): void {
    this.#left = this.#steps;
  }

  giveUp(): never {
    throw OUT_OF_WORK;
  }
}

/** The result of `search`, or undefined if it runs out of work. */
export function unlessTooHard<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}
