/** A link that holds a whole board, so that it outlives any change to a generator. */
import * as v from "valibot";
import { InputError, within } from "../../core/errors.js";
import { checkShape, count, parseJson } from "../../core/values/shape.js";
import type { WebGame } from "../games/web-game.js";
import { broughtLevel, dealer } from "./dealer.js";
import type { Session } from "./session.js";

const LINK_VERSION = 1;
const MAX_UNPACKED_BYTES = 2_000_000;

const HEADER = v.object({ version: count });
const SHARED = v.object({ board: v.unknown(), seed: v.string(), bots: v.array(v.string()) });

export async function linkTo({ match, boardAsPlayed, seed, bots }: Session): Promise<string> {
  const code = await pack(
    JSON.stringify({ version: LINK_VERSION, board: boardAsPlayed, seed, bots }),
  );
  return new URL(`#/play/${match.game.id}/${code}`, location.href).href;
}

export async function startFromLink(webGame: WebGame, code: string): Promise<void> {
  const text = await unpack(code);
  within("This link's board", () => {
    const data = parseJson(text);
    if (checkShape(HEADER, data).version > LINK_VERSION)
      throw new InputError("it was made by a newer gridarena; upgrade to open it");
    const { board, seed, bots } = checkShape(SHARED, data);
    const checked = webGame.entry.game.checkBoard(board);
    const level = broughtLevel(webGame, "A shared board", checked, bots);
    dealer.start(webGame, checked, { seed, bots, level, standing: "practice" });
  });
}

/** Deflated, then in the Base64 alphabet for URLs. */
async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(code: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    throw new InputError(
      size > MAX_UNPACKED_BYTES
        ? "This link's board is too large for the browser."
        : "This link is damaged or cut short; ask for the whole link again.",
    );
  }
}
