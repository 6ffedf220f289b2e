import { sha256 } from "@noble/hashes/sha2";

// A batch hashes several seeds a game, and making these afresh would cost more than the hashing.
const BLANK = sha256.create();
const hasher = sha256.create();
const encoder = new TextEncoder();
const scratch = new Uint8Array(256);
const scratchView = new DataView(scratch.buffer);

/** The first 128 bits of the SHA-256 hash of `text`, as four signed words. */
export function hashWords(text: string): number[] {
  const { read, written } = encoder.encodeInto(text, scratch);
  const bytes = read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
  BLANK._cloneInto(hasher).update(bytes).digestInto(scratch);
  return [0, 4, 8, 12].map((offset) => scratchView.getInt32(offset));
}
