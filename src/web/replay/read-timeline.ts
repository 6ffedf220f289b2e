import { parseReplay } from "../../core/replay.js";
import { findWebGame } from "../games/index.js";
import { Timeline } from "./timeline.js";

/** Opens the text of a replay of any game, or throws an InputError. */
export function readTimeline(text: string): Timeline {
  const replay = parseReplay(text);
  return new Timeline(findWebGame(replay.game), replay);
}
