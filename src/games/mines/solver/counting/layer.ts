/** The states that the counting can be in after some groups: a set of short rows of integers. */
export class Layer {
  /** State `n` is the `words` integers from `n * words`. */
  keys = new Int32Array(256);
  size = 0;
  #words = 1;
  /** A hash table of 1 + a state's number, with 0 for an empty place. */
  #table = new Int32Array(256);
  #mask = 0;

  /** Empties the layer, and makes room for `most` states. */
  reset(words: number, most: number): void {
    const places = 2 << (32 - Math.clz32(most));
    if (this.#table.length < places) this.#table = new Int32Array(places);
    if (this.keys.length < (most + 1) * words) this.keys = new Int32Array(2 * (most + 1) * words);
    for (let place = 0; place < places; place++) this.#table[place] = 0;
    this.#mask = places - 1;
    this.#words = words;
    this.size = 0;
  }

  /** Adds the key that was written just past the last state, unless it is here. Gives its number. */
  add(): number {
    const { keys } = this;
    const words = this.#words;
    const start = this.size * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ keys[start + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let place = hash & this.#mask; ; place = (place + 1) & this.#mask) {
      const state = this.#table[place] - 1;
      if (state < 0) {
        this.#table[place] = ++this.size;
        return this.size - 1;
      }
      let same = 0;
      while (same < words && keys[state * words + same] === keys[start + same]) same++;
      if (same === words) return state;
    }
  }
}
