const SLAB_SIZE = 8192;
const LARGEST_PIECE = SLAB_SIZE / 8;

let slab = new ArrayBuffer(SLAB_SIZE);
let used = 0;

/**
 * As `new Int8Array(count)`, several times as fast for a small board: asking the system for memory
 * is the slow part, so small arrays share a slab. Never hand one to a bot, which could read the rest.
 */
export function zeroBytes(count: number): Int8Array {
  if (count > LARGEST_PIECE) return new Int8Array(count);
  if (used + count > SLAB_SIZE) {
    slab = new ArrayBuffer(SLAB_SIZE);
    used = 0;
  }
  used += count;
  return new Int8Array(slab, used - count, count);
}
