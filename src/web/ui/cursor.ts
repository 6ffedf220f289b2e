import type { Size } from "../../core/values/checks.js";
import type { KeyMap } from "./keys.js";

/** Keys that move a cursor over a grid's cells. It stops at the edges. */
export function cursorKeys(
  size: Size,
  cursor: () => number,
  moveTo: (cell: number) => void,
): KeyMap {
  const { width, height } = size;
  const clamp = (value: number, length: number): number => Math.min(Math.max(value, 0), length - 1);
  const by = (across: number, down: number) => (): void => {
    const x = clamp((cursor() % width) + across, width);
    const y = clamp(Math.floor(cursor() / width) + down, height);
    moveTo(y * width + x);
  };
  const [up, left, down, right] = [by(0, -1), by(-1, 0), by(0, 1), by(1, 0)];
  return {
    ...{ arrowup: up, arrowleft: left, arrowdown: down, arrowright: right },
    ...{ w: up, a: left, s: down, d: right },
    ...{ home: by(-width, 0), end: by(width, 0), pageup: by(0, -height), pagedown: by(0, height) },
  };
}
