/** Game IDs from Simon Tatham's Mines: `9x9:0,3,m…` is the size, the start and a bit for each cell. */
import { sha1 } from "@noble/hashes/legacy";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils";
import { InputError } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkSize } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import type { Layout } from "../rules/types.js";

/** After the size and any settings, `:` leads to a description and `#` to a random seed. */
const GAME_ID =
  /\b(\d{1,5})x(\d{1,5})(?:n\d+)?a?(:(?=\d+(?:,|%2c)|[mu][\da-f]{3}|r\d)|%3a|#(?=\d)|%23)([\w,%]*\w)/gi;
const DESCRIPTION = /^(?:(\d+),(\d+),)?([mu]?)([\da-f]+)$/;

export function isTathamId(text: string): boolean {
  return text.search(GAME_ID) >= 0;
}

/** Takes an ID alone, or at the end of an address. */
export function parseTathamId(text: string): Layout {
  const [[, columns, rows, separator, rest], second] = text.matchAll(GAME_ID);
  if (second) throw new InputError("here are two game IDs; keep one a file");
  const size = { width: Number(columns), height: Number(rows) };
  checkSize(size);
  const description = rest.toLowerCase().replaceAll("%2c", ",");
  if (/#|%23/.test(separator) || description.startsWith("r")) {
    throw new InputError(
      "this ID from Tatham's Mines has a seed, and no mines; open a tile there, then copy the ID from Game, Specific",
    );
  }
  const [, x, y, masking, digits = ""] = DESCRIPTION.exec(description) ?? [];
  const cellCount = size.width * size.height;
  const length = Math.ceil(cellCount / 4);
  if (digits.length !== length) {
    throw new InputError(
      `the game ID of a ${columns}x${rows} board ends in ${counted(length, "hex digit")}, and this does not; copy the whole ID`,
    );
  }
  const bitmap = hexToBytes(length % 2 === 0 ? digits : `${digits}0`);
  if (masking === "m") unmask(bitmap, cellCount);
  const mines = allCells(cellCount).filter((cell) => bitmap[cell >> 3] & (0x80 >> (cell % 8)));
  return { ...size, mines, ...(x && { start: { x: Number(x), y: Number(y) } }) };
}

/** Against spoilers, the front half was masked with hashes of the back, then the back likewise. */
function unmask(bitmap: Uint8Array, bits: number): void {
  const front = bitmap.subarray(0, bitmap.length >> 1);
  const back = bitmap.subarray(front.length);
  mask(back, front);
  const paddingBits = 8 * bitmap.length - bits;
  back[back.length - 1] &= 0xff << paddingBits;
  mask(front, back);
}

/** The mask is the SHA-1 hashes of `key` followed by "0", then by "1", and so on. */
function mask(bytes: Uint8Array, key: Uint8Array): void {
  const keyed = sha1.create().update(key);
  for (let block = 0; block * sha1.outputLen < bytes.length; block++) {
    const hash = keyed
      .clone()
      .update(utf8ToBytes(String(block)))
      .digest();
    const part = bytes.subarray(block * sha1.outputLen, (block + 1) * sha1.outputLen);
    for (let at = 0; at < part.length; at++) part[at] ^= hash[at];
  }
}
