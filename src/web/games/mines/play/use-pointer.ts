import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Gesture, MouseButtons } from "./mouse.js";
import { Finger } from "./touch.js";

export interface Press {
  readonly gesture: "click" | "chord";
  readonly cell: number;
}

interface Options {
  readonly longPressMs: number;
  onGesture(gesture: Gesture, cell: number, byTouch: boolean): void;
}

export function cellOf(target: EventTarget | null): number | undefined {
  const tile = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return tile ? Number(tile.dataset.cell) : undefined;
}

/**
 * Turns mouse and touch on the minefield into gestures, and returns the press in progress. It
 * listens to the whole page, so that a release off the board is heard, and cancels the press.
 */
export function usePointer(options: Options): Press | undefined {
  const [press, setPress] = useState<Press>();
  const latest = useRef(options);
  latest.current = options;

  useLayoutEffect(() => {
    const mouse = new MouseButtons();
    const finger = new Finger((gesture, cell) => latest.current.onGesture(gesture, cell, true));

    function onMouse({ type, target, buttons, ctrlKey }: PointerEvent): void {
      const cell = cellOf(target);
      // A drag that began elsewhere, on a scroll bar say, is no press.
      if (mouse.idle && (type !== "pointerdown" || cell === undefined)) return;
      const gesture = mouse.update(buttons, ctrlKey);
      const next = mouse.armed && cell !== undefined ? { gesture: mouse.armed, cell } : undefined;
      setPress((old) => (old?.cell === next?.cell && old?.gesture === next?.gesture ? old : next));
      if (gesture && cell !== undefined) latest.current.onGesture(gesture, cell, false);
    }

    function onTouch(event: PointerEvent): void {
      const cell = cellOf(event.target);
      if (!event.isPrimary) finger.cancel();
      else if (event.type === "pointermove") finger.move(event);
      else if (event.type === "pointerup") finger.lift();
      else if (cell !== undefined) finger.press(cell, event, latest.current.longPressMs);
    }

    function cancel(): void {
      mouse.cancel();
      finger.cancel();
      setPress(undefined);
    }

    const mounted = new AbortController();
    const until = { signal: mounted.signal };
    // A second button's press or release comes as a move.
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
      addEventListener(
        type,
        (event) => (event.pointerType === "mouse" ? onMouse : onTouch)(event),
        until,
      );
    }
    addEventListener("pointercancel", cancel, until);
    addEventListener("blur", cancel, until);
    return () => {
      finger.cancel();
      mounted.abort();
    };
  }, []);
  return press;
}
