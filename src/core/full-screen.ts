/** A game on a terminal's whole screen. */
import type { GameTypes } from "./game.js";

export interface FullScreen<T extends GameTypes = GameTypes> {
  draw?(state: T["state"]): string;
}
