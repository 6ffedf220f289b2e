import { readReplay } from "../../games/index.js";
import { findWebGame } from "../games/index.js";
import { Recording } from "./recording.js";

/** Opens any text that `gridarena replay` does, or throws an InputError. */
export function readRecording(text: string): Recording {
  const replay = readReplay(text);
  return new Recording(findWebGame(replay.game), replay);
}
