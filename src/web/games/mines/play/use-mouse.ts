import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Gesture, MouseButtons } from "./mouse.js";

export interface Press {
  readonly gesture: "click" | "chord";
  readonly cell: number;
}

export function cellOf(target: EventTarget | null): number | undefined {
  const tile = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return tile ? Number(tile.dataset.cell) : undefined;
}

/**
 * Turns the mouse's buttons on the minefield into gestures, and returns the press in progress. It
 * listens to the whole page, so that a release off the board is heard, and cancels the press.
 */
export function useMouse(onGesture: (gesture: Gesture, cell: number) => void): Press | undefined {
  const [press, setPress] = useState<Press>();
  const latest = useRef(onGesture);
  latest.current = onGesture;

  useLayoutEffect(() => {
    const mouse = new MouseButtons();

    function onMouse({ type, pointerType, target, buttons, ctrlKey }: PointerEvent): void {
      if (pointerType !== "mouse") return;
      const cell = cellOf(target);
      // A drag that began elsewhere, on a scroll bar say, is no press.
      if (mouse.idle && (type !== "pointerdown" || cell === undefined)) return;
      const gesture = mouse.update(buttons, ctrlKey);
      const next = mouse.armed && cell !== undefined ? { gesture: mouse.armed, cell } : undefined;
      setPress((old) => (old?.cell === next?.cell && old?.gesture === next?.gesture ? old : next));
      if (gesture && cell !== undefined) latest.current(gesture, cell);
    }

    function cancel(): void {
      mouse.cancel();
      setPress(undefined);
    }

    const mounted = new AbortController();
    const until = { signal: mounted.signal };
    // A second button's press or release comes as a move.
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      addEventListener(type, onMouse, until);
    addEventListener("pointercancel", cancel, until);
    addEventListener("blur", cancel, until);
    return () => mounted.abort();
  }, []);
  return press;
}
