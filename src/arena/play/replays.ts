/** Opens replays of any game in the catalogue. */
import { Playback } from "../../core/playback.js";
import type { Replay } from "../../core/replay.js";
import { findEntry, readReplay } from "../../games/index.js";
import { type GameSummary, summarize } from "./play-game.js";

export interface VerifiedReplay extends GameSummary {
  readonly replay: Replay;
}

/** Reads a replay's text, and throws an InputError unless its moves give the result that it states. */
export function verifyReplay(text: string): VerifiedReplay {
  const replay = readReplay(text);
  const match = new Playback(findEntry(replay.game).game, replay, { unrecorded: true }).verify();
  return { ...summarize(match), replay: { ...replay, board: match.board } };
}
