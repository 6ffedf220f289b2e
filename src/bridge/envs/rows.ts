/** A batch's reply: a row of bytes for each learner. python/gridarena/envs/_batch.py reads them. */
import type { RawObservation } from "./encoder.js";

/** A row holds a reward, three flags, the numbers and the layers, each at a multiple of its size. */
const FLAGS_AT = 8;
const NUMBERS_AT = 12;

export class Row implements RawObservation {
  readonly numbers: Int32Array;
  readonly layers: Uint8Array;
  readonly #whole: DataView;
  readonly #at: number;

  constructor(whole: DataView, at: number, numberCount: number, layerBytes: number) {
    this.#whole = whole;
    this.#at = at;
    this.numbers = new Int32Array(whole.buffer, at + NUMBERS_AT, numberCount);
    this.layers = new Uint8Array(whole.buffer, at + NUMBERS_AT + 4 * numberCount, layerBytes);
  }

  report(reward: number, terminated: boolean, truncated: boolean, won: boolean): void {
    const flags = Number(terminated) | (Number(truncated) << 8) | (Number(won) << 16);
    this.#whole.setFloat64(this.#at, reward, true);
    this.#whole.setUint32(this.#at + FLAGS_AT, flags, true);
  }
}

export class Rows {
  readonly list: readonly Row[];
  readonly rowSize: number;
  /** With room to keep a copy of each row. */
  readonly #bytes: Uint8Array;
  #used: number;

  constructor(count: number, numberCount: number, layerBytes: number) {
    this.rowSize = 8 * Math.ceil((NUMBERS_AT + 4 * numberCount + layerBytes) / 8);
    this.#bytes = new Uint8Array(2 * count * this.rowSize);
    this.#used = count * this.rowSize;
    const whole = new DataView(this.#bytes.buffer);
    this.list = Array.from(
      { length: count },
      (_, index) => new Row(whole, index * this.rowSize, numberCount, layerBytes),
    );
  }

  /** Adds a copy of a row, as it is now, to the end of the next reply. */
  keep(index: number): void {
    this.#bytes.copyWithin(this.#used, index * this.rowSize, (index + 1) * this.rowSize);
    this.#used += this.rowSize;
  }

  /** The bytes to send at once. */
  reply(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.#used);
    this.#used = this.list.length * this.rowSize;
    return bytes;
  }
}
