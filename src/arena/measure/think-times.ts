import type { Thinking } from "../play/records.js";

export interface ThinkTime {
  readonly meanMs: number;
  readonly longestMs: number;
  readonly longestPreprocessingMs: number;
}

/** How long one bot thought, in the games that were timed. Unlike results, it varies between runs. */
export class ThinkTally {
  #answers = 0;
  #total = 0;
  #longest = 0;
  #longestPreprocessing = 0;

  add({ answers, total, longest, preprocessing }: Thinking): void {
    this.#answers += answers;
    this.#total += total;
    this.#longest = Math.max(this.#longest, longest);
    this.#longestPreprocessing = Math.max(this.#longestPreprocessing, preprocessing);
  }

  report(): ThinkTime {
    return {
      meanMs: (1000 * this.#total) / Math.max(1, this.#answers),
      longestMs: 1000 * this.#longest,
      longestPreprocessingMs: 1000 * this.#longestPreprocessing,
    };
  }
}
