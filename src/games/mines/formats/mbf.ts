/** `.mbf` and `.abf`: a byte each for width and height, two for the count, then each mine's x and y. */
import { InputError } from "../../../core/errors.js";
import { counted } from "../../../core/values/text.js";
import { contains, toCell, toPoint } from "../rules/geometry.js";
import type { Layout } from "../rules/types.js";
import { checkLayout } from "./layout.js";
import { columnAndRow } from "./words.js";

const HEADER_BYTES = 4;
const LONGEST_SIDE = 255;

const mineCountOf = (bytes: Uint8Array): number => 256 * bytes[2] + bytes[3];

const TAB = 9;

/** The format has no signature, but its length follows from its header, and text has no such bytes. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const utf16 = bytes[0] + bytes[1] === 0xfe + 0xff;
  return hasMbfLength(bytes) && !utf16 && bytes.some((byte) => byte < TAB);
}

function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_BYTES + 2 * mineCountOf(bytes);
}

export function parseMbf(bytes: Uint8Array): Layout {
  if (!hasMbfLength(bytes)) {
    const count = mineCountOf(bytes);
    const expected =
      bytes.length < HEADER_BYTES
        ? `at least ${HEADER_BYTES} bytes`
        : `${HEADER_BYTES + 2 * count} bytes for ${counted(count, "mine")}`;
    throw new InputError(
      `an MBF board has ${expected}, but this has ${bytes.length}; it is damaged, or in another format`,
    );
  }
  const size = { width: bytes[0], height: bytes[1] };
  const mines: number[] = [];
  for (let offset = HEADER_BYTES; offset < bytes.length; offset += 2) {
    const point = { x: bytes[offset], y: bytes[offset + 1] };
    if (!contains(size, point)) {
      throw new InputError(
        `byte ${offset}: the mine at ${columnAndRow(point)} is off the ${size.width}x${size.height} board`,
      );
    }
    mines.push(toCell(size, point));
  }
  return checkLayout({ ...size, mines });
}

export function formatMbf(layout: Layout): Uint8Array {
  const { width, height, mines } = layout;
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new InputError(
      `an MBF board is at most ${LONGEST_SIDE} cells a side, not ${width}x${height}; choose another format`,
    );
  }
  const points = mines.toSorted((a, b) => a - b).map((cell) => toPoint(layout, cell));
  const header = [width, height, mines.length >> 8, mines.length & 255];
  return Uint8Array.from(header.concat(points.flatMap(({ x, y }) => [x, y])));
}
