import type { Gesture } from "./mouse.js";

/** A finger that drifts further than this is panning. */
const DRIFT_PIXELS = 10;

/** A tap clicks, and a long press marks. A pan or a pinch does neither. */
export class Finger {
  readonly #onGesture: (gesture: Gesture, cell: number) => void;
  #touch?: { readonly cell: number; readonly x: number; readonly y: number };
  #timer?: number;

  constructor(onGesture: (gesture: Gesture, cell: number) => void) {
    this.#onGesture = onGesture;
  }

  /** With a `longPressMs` of 0, no press is long. */
  press(cell: number, { clientX, clientY }: PointerEvent, longPressMs: number): void {
    this.cancel();
    this.#touch = { cell, x: clientX, y: clientY };
    if (longPressMs > 0) this.#timer = setTimeout(() => this.#finish("mark"), longPressMs);
  }

  move({ clientX, clientY }: PointerEvent): void {
    const touch = this.#touch;
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > DRIFT_PIXELS) this.cancel();
  }

  lift(): void {
    this.#finish("click");
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#touch = undefined;
  }

  #finish(gesture: Gesture): void {
    const touch = this.#touch;
    this.cancel();
    if (touch) this.#onGesture(gesture, touch.cell);
  }
}
