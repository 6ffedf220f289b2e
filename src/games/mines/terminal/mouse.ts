/** The mouse as Minesweeper has it: mark on press, open on release, and chord with both buttons. */
import type { Mouse } from "../../../catalogue/full-screen.js";
import type { Point } from "../rules/geometry.js";
import type { Action } from "../rules/types.js";

export class Buttons {
  /** What a release would do now, and where. */
  pressing?: Action;
  readonly #held = new Set<Mouse["button"]>();
  #gesture?: "open" | "chord";

  /** `tile` is undefined off the board, where a release does nothing. */
  handle({ type, button }: Mouse, tile: Point | undefined): Action | undefined {
    if (type === "release") return this.#release(button, tile);
    if (type === "press") {
      this.#held.add(button);
      if (button === "middle" || this.#held.size > 1) this.#gesture = "chord";
      else if (button === "left") this.#gesture = "open";
      else return tile && { type: "mark", ...tile };
    }
    this.pressing = this.#actionAt(tile);
    return undefined;
  }

  #release(button: Mouse["button"], tile: Point | undefined): Action | undefined {
    const action = this.#actionAt(tile);
    this.#held.delete(button);
    // The first release ends the gesture, so the other button's release does nothing.
    this.#gesture = undefined;
    this.pressing = undefined;
    return action;
  }

  #actionAt(tile: Point | undefined): Action | undefined {
    return tile && this.#gesture && { type: this.#gesture, ...tile };
  }
}
