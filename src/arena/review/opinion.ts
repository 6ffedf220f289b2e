import { askAt } from "../../catalogue/sketch.js";
import type { Replay } from "../../core/replay.js";
import { findEntry } from "../../games/index.js";
import { resumeMatch } from "../play/resume-match.js";

interface Question {
  readonly replay: Replay;
  /** The turns played so far. */
  readonly played: number;
  readonly seat: number;
}

/** What the champion would play from that seat's view alone, or null if the seat has no move. */
export function championsMove({ replay, played, seat }: Question): unknown {
  const { game, bots } = findEntry(replay.game);
  const { state, names, board } = resumeMatch(game, replay, 0, played);
  if (!state.isToMove(seat)) return null;
  state.startAfresh?.();
  const view = state.view(seat);
  return askAt(bots.champion, { name: names[seat], setting: game.setting(board), view });
}
