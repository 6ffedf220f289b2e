import type { Line, Picture, Spot } from "../../catalogue/full-screen.js";
import type { Size } from "../../core/values/checks.js";

/** The focus is kept this share of the window away from an edge, where the picture allows. */
const MARGIN = 0.25;

/** A window on a picture. It follows the picture's focus, and can be scrolled by hand meanwhile. */
export class Viewport {
  #corner: Spot = { x: 0, y: 0 };
  #followed = "";

  get corner(): Spot {
    return this.#corner;
  }

  scroll(across: number, down: number): void {
    this.#corner = { x: this.#corner.x + across, y: this.#corner.y + down };
  }

  /** `window` is no larger than the picture. */
  draw(picture: Picture, window: Size): Line[] {
    const { focus } = picture;
    const situation = [focus.x, focus.y, window.width, window.height].join();
    let { x, y } = this.#corner;
    if (situation !== this.#followed) {
      x = follow(x, focus.x, window.width);
      y = follow(y, focus.y, window.height);
    }
    this.#followed = situation;
    x = clamp(x, 0, picture.width - window.width);
    y = clamp(y, 0, picture.height - window.height);
    this.#corner = { x, y };
    return Array.from({ length: window.height }, (_, row) =>
      Array.from({ length: window.width }, (_, column) => picture.at(x + column, y + row)),
    );
  }

  /** Whether more of the picture lies to the left, above, below and to the right. */
  beyond(picture: Picture, window: Size): boolean[] {
    const { x, y } = this.#corner;
    return [x > 0, y > 0, y + window.height < picture.height, x + window.width < picture.width];
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function follow(start: number, focus: number, length: number): number {
  const margin = Math.floor(length * MARGIN);
  return clamp(start, focus + margin + 1 - length, focus - margin);
}
