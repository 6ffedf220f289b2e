/**
 * A frame is two lengths, each four bytes little-endian, then that much JSON and that much payload.
 * python/gridarena/_bridge.py is the other end.
 */
const HEADER_SIZE = 8;
const NO_PAYLOAD = new Uint8Array();

export interface Frame {
  readonly message: unknown;
  readonly payload: Buffer;
}

/** In one piece, since each write may wake the reader. */
export function packFrame(message: unknown, payload: Uint8Array = NO_PAYLOAD): Uint8Array {
  const json = JSON.stringify(message);
  const jsonSize = Buffer.byteLength(json);
  const frame = Buffer.allocUnsafe(HEADER_SIZE + jsonSize + payload.length);
  frame.writeUInt32LE(jsonSize, 0);
  frame.writeUInt32LE(payload.length, 4);
  frame.write(json, HEADER_SIZE);
  frame.set(payload, HEADER_SIZE + jsonSize);
  return frame;
}

/** Puts frames back together from the pieces in which a pipe delivers them. */
export class FrameReader {
  readonly #onFrame: (frame: Frame) => void;
  #pieces: Buffer[] = [];
  #size = 0;
  /** Joining the pieces only once this much has come keeps a long frame from being copied often. */
  #awaitedSize = HEADER_SIZE;

  constructor(onFrame: (frame: Frame) => void) {
    this.#onFrame = onFrame;
  }

  add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#size += piece.length;
    while (this.#size >= this.#awaitedSize) {
      const bytes = this.#pieces.length === 1 ? this.#pieces[0] : Buffer.concat(this.#pieces);
      const jsonEnd = HEADER_SIZE + bytes.readUInt32LE(0);
      const end = jsonEnd + bytes.readUInt32LE(4);
      if (bytes.length < end) {
        this.#awaitedSize = end;
        return;
      }
      this.#pieces = bytes.length > end ? [bytes.subarray(end)] : [];
      this.#size -= end;
      this.#awaitedSize = HEADER_SIZE;
      const message = JSON.parse(bytes.toString("utf8", HEADER_SIZE, jsonEnd));
      this.#onFrame({ message, payload: bytes.subarray(jsonEnd, end) });
    }
  }
}
