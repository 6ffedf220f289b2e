/**
 * A batch's reply, which python/gridarena/envs/_rows.py reads. Each learner has a row: a header, and
 * layers. A reply has every header, then the layers that have changed, then the rows that were kept.
 */
import type { RawObservation } from "./encoder.js";

/** A header holds a reward, four flags and the numbers, each at a multiple of its size. */
const FLAGS_AT = 8;
const LAYERS_CHANGED_AT = 11;
const NUMBERS_AT = 12;

export class Row implements RawObservation {
  readonly numbers: Int32Array;
  readonly layers: Uint8Array;
  layersChanged = false;
  readonly #headers: DataView;
  readonly #at: number;

  constructor(headers: DataView, at: number, numberCount: number, layers: Uint8Array) {
    this.#headers = headers;
    this.#at = at;
    this.numbers = new Int32Array(headers.buffer, at + NUMBERS_AT, numberCount);
    this.layers = layers;
  }

  report(reward: number, terminated: boolean, truncated: boolean, won: boolean): void {
    const flags = Number(terminated) | (Number(truncated) << 8) | (Number(won) << 16);
    this.#headers.setFloat64(this.#at, reward, true);
    this.#headers.setUint32(this.#at + FLAGS_AT, flags, true);
  }
}

export class Rows {
  readonly list: readonly Row[];
  readonly headerSize: number;
  /** The headers live at its start. The rest is written for each reply. */
  readonly #reply: Uint8Array;
  readonly #kept: Uint8Array;
  #keptSize = 0;

  constructor(count: number, numberCount: number, layerBytes: number) {
    this.headerSize = 8 * Math.ceil((NUMBERS_AT + 4 * numberCount) / 8);
    this.#kept = new Uint8Array(count * (this.headerSize + layerBytes));
    this.#reply = new Uint8Array(2 * this.#kept.length);
    const headers = new DataView(this.#reply.buffer);
    const allLayers = new Uint8Array(count * layerBytes);
    this.list = Array.from({ length: count }, (_, index) => {
      const layers = allLayers.subarray(index * layerBytes, (index + 1) * layerBytes);
      return new Row(headers, index * this.headerSize, numberCount, layers);
    });
  }

  /** Adds a copy of a row, as it is now, to the end of the next reply. */
  keep(index: number): void {
    const header = this.#reply.subarray(index * this.headerSize, (index + 1) * this.headerSize);
    for (const part of [header, this.list[index].layers]) {
      this.#kept.set(part, this.#keptSize);
      this.#keptSize += part.length;
    }
  }

  /** The bytes to send at once. */
  reply(): Uint8Array {
    const reply = this.#reply;
    let size = this.list.length * this.headerSize;
    for (let index = 0; index < this.list.length; index++) {
      const row = this.list[index];
      reply[index * this.headerSize + LAYERS_CHANGED_AT] = Number(row.layersChanged);
      if (!row.layersChanged) continue;
      row.layersChanged = false;
      reply.set(row.layers, size);
      size += row.layers.length;
    }
    reply.set(this.#kept.subarray(0, this.#keptSize), size);
    size += this.#keptSize;
    this.#keptSize = 0;
    return reply.subarray(0, size);
  }
}
