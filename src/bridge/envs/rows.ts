/** A batch's reply: a row of bytes for each learner. python/gridarena/envs/_batch.py reads them. */
import type { Sight } from "./lens.js";

/** Bits of a row's status. */
export const TERMINATED = 1;
export const TRUNCATED = 2;
export const WON = 4;

/** A row holds a reward, a status, the numbers and the layers, each at a multiple of its size. */
const STATUS_AT = 8;
const NUMBERS_AT = 12;

export interface Row extends Sight {
  readonly reward: Float64Array;
  readonly status: Int32Array;
}

export class Rows {
  readonly list: readonly Row[];
  readonly rowSize: number;
  /** With room to keep a copy of each row. */
  readonly #bytes: Uint8Array;
  #used: number;

  constructor(count: number, numberCount: number, layerBytes: number) {
    const layersAt = NUMBERS_AT + 4 * numberCount;
    this.rowSize = 8 * Math.ceil((layersAt + layerBytes) / 8);
    this.#bytes = new Uint8Array(2 * count * this.rowSize);
    this.#used = count * this.rowSize;
    const { buffer } = this.#bytes;
    this.list = Array.from({ length: count }, (_, index) => {
      const at = index * this.rowSize;
      return {
        reward: new Float64Array(buffer, at, 1),
        status: new Int32Array(buffer, at + STATUS_AT, 1),
        numbers: new Int32Array(buffer, at + NUMBERS_AT, numberCount),
        layers: new Uint8Array(buffer, at + layersAt, layerBytes),
      };
    });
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
