import { SHA256 } from "@noble/hashes/sha2";

const BLOCK_BYTES = 64;
/** A block ends with a marker byte and eight bytes of length. */
const LONGEST_IN_ONE_BLOCK = BLOCK_BYTES - 9;

/**
 * A batch hashes several short texts a game. With a new hash for each, a batch of 6x6 Mines takes
 * 30% longer.
 */
class ShortHash extends SHA256 {
  readonly #start = this.get();
  readonly #block = new DataView(new ArrayBuffer(BLOCK_BYTES));

  /** Nothing, unless `text` is ASCII and fits in one block. */
  words(text: string): number[] | undefined {
    if (text.length > LONGEST_IN_ONE_BLOCK) return undefined;
    const block = this.#block;
    for (let at = 0; at < BLOCK_BYTES; at += 4) block.setInt32(at, 0);
    for (let at = 0; at < text.length; at++) {
      if (text.charCodeAt(at) > 0x7f) return undefined;
      block.setUint8(at, text.charCodeAt(at));
    }
    block.setUint8(text.length, 0x80);
    block.setUint32(BLOCK_BYTES - 4, text.length * 8);
    this.set(...this.#start);
    this.process(block, 0);
    return [this.A, this.B, this.C, this.D];
  }
}

const shortHash = new ShortHash();

/** The first 128 bits of the SHA-256 hash of `text`, as four signed words. */
export function hashWords(text: string): number[] {
  const words = shortHash.words(text);
  if (words) return words;
  const digest = new DataView(new SHA256().update(text).digest().buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}
