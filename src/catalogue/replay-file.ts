/** A file that may be a replay, where a maze or a board would do as well. */
import { InputError, quote } from "../core/errors.js";
import { Playback } from "../core/playback.js";
import { parseReplay, REPLAY_FORMAT, type Replay } from "../core/replay.js";
import { decodeText } from "./decode.js";
import type { CatalogueEntry } from "./entry.js";
import type { InputFile } from "./flags.js";

type Reader = Pick<CatalogueEntry, "game" | "importReplay">;

/** The file as a checked replay of this game. Undefined if it is no replay at all. */
export function replayIn({ bytes }: InputFile, { game, importReplay }: Reader): Replay | undefined {
  const text = textOf(bytes);
  const isOurs = text.includes(`"${REPLAY_FORMAT}"`);
  const replay = isOurs ? parseReplay(text) : importReplay?.(text);
  if (!replay) return undefined;
  if (replay.game !== game.id) {
    throw new InputError(`this is a replay of ${quote(replay.game)}, and not of ${game.id}`);
  }
  return { ...replay, board: new Playback(game, replay).verify().board };
}

/** For a replay, its board as `generate --json` prints one. Any other file is left as it is. */
export function asBoardFile(file: InputFile, reader: Reader): InputFile {
  const replay = replayIn(file, reader);
  return replay ? { ...file, bytes: new TextEncoder().encode(JSON.stringify(replay.board)) } : file;
}

/** A board may be a binary file, which its own reader will judge. */
function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    return "";
  }
}

/** Minesweeper programs record games so. No sign inside tells them from a damaged board. */
const FOREIGN_REPLAY = /\.(?:avf|evf|mvf|rawvf|rmv)$/i;

export function refuseForeignReplay(name: string): void {
  const ending = FOREIGN_REPLAY.exec(name)?.[0];
  if (!ending) return;
  throw new InputError(
    `${ending} files are replays from other Minesweeper programs, which we do not read; save the board there as .mbf`,
  );
}
