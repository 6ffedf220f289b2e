/** Working space that one maze leaves to the next. A new typed array costs as much as using it. */
export class Scratch {
  #numbers = new Int32Array(0);

  /** Whoever took it before has lost it. It holds what they left, unless `value` is given. */
  take(length: number, value?: number): Int32Array {
    if (this.#numbers.length !== length) this.#numbers = new Int32Array(length);
    return value === undefined ? this.#numbers : this.#numbers.fill(value);
  }
}
