/** Keeps the start and the end of a series of any length, within a limit on their total size. */
export class Ends<Item> {
  /** How many items have fallen between the two. */
  dropped = 0;
  readonly #sizeOf: (item: Item) => number;
  #roomAtStart: number;
  #roomAtEnd: number;
  /** The end begins at `#first`: taking items off the front one by one would be slow. */
  #end: Item[] = [];
  #first = 0;

  constructor(limit: number, sizeOf: (item: Item) => number) {
    this.#roomAtStart = limit / 2;
    this.#roomAtEnd = limit / 2;
    this.#sizeOf = sizeOf;
  }

  /** The items that came last, after the start was full. */
  get end(): Item[] {
    return this.#end.slice(this.#first);
  }

  /** Says whether `item` belongs to the start, which is the caller's to keep. */
  add(item: Item): boolean {
    this.#roomAtStart -= this.#sizeOf(item);
    if (this.#roomAtStart >= 0) return true;
    this.#end.push(item);
    this.#roomAtEnd -= this.#sizeOf(item);
    while (this.#roomAtEnd < 0) {
      this.#roomAtEnd += this.#sizeOf(this.#end[this.#first++]);
      this.dropped++;
    }
    if (this.#first > this.#end.length / 2) [this.#end, this.#first] = [this.end, 0];
    return false;
  }
}
