/** What the mouse's buttons do on a minefield, as the competitive clients have it. */

/** The bits of `PointerEvent.buttons`. */
const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

export type Gesture = "click" | "mark" | "chord";

/**
 * Marks on the press of the right button, and clicks on the release of the left. Both together,
 * or the middle one, chord on the first release. A right button that is still held after marking
 * counts, which gives the "1.5 click".
 */
export class MouseButtons {
  #held = 0;
  /** What the next release will do. The tiles that it would open look pressed. */
  armed?: "click" | "chord";

  /** Takes the buttons that are down now, and says what that change asks for. */
  update(down: number, control: boolean): Gesture | undefined {
    // On a Mac, that is the right button.
    const buttons = control && down === LEFT ? RIGHT : down;
    const pressed = buttons & ~this.#held;
    const released = this.#held & ~buttons;
    this.#held = buttons;
    if (released) {
      const gesture = this.armed;
      this.armed = undefined;
      return gesture;
    }
    if (!pressed) return undefined;
    if (buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT)) this.armed = "chord";
    else if (pressed === LEFT) this.armed = "click";
    else if (pressed === RIGHT) return "mark";
    return undefined;
  }

  get idle(): boolean {
    return this.#held === 0;
  }

  cancel(): void {
    this.#held = 0;
    this.armed = undefined;
  }
}
