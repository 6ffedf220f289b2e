/** Moving a piece in four directions: by keys, by a pad, or by a tap or swipe on the board. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icon.js";
import { BoardGestures, distance, type Gestures } from "../ui/board/gestures.js";
import type { Spot } from "../ui/board/viewport.js";
import type { KeyMap } from "../ui/keys.js";

const ARROWS = ["up", "left", "right", "down"] as const;
export type Arrow = (typeof ARROWS)[number];

/** `held` marks the repeats of a key or button that is held down. */
export type Steer = (arrow: Arrow, held: boolean) => void;

const LETTERS: Record<Arrow, string> = { up: "w", left: "a", down: "s", right: "d" };
const REPEAT_DELAY_MS = 320;
const REPEAT_MS = 130;
const SWIPE_PIXELS = 24;

/** Arrows and WASD, repeating as fast as the system does. */
export function arrowKeys(steer: Steer): KeyMap {
  return Object.fromEntries(
    ARROWS.flatMap((arrow) =>
      [`arrow${arrow}`, LETTERS[arrow]].map((key) => [
        key,
        (event: KeyboardEvent) => steer(arrow, event.repeat),
      ]),
    ),
  );
}

/** Slows a held key to a pace that the eye can follow. */
export function usePaced(steer: Steer): Steer {
  const lastStep = useRef(0);
  return (arrow, held) => {
    if (held && performance.now() - lastStep.current < REPEAT_MS * 0.9) return;
    lastStep.current = performance.now();
    steer(arrow, held);
  };
}

interface PadProps {
  readonly steer: Steer;
  /** For the pad, a button or two for its top corners. */
  readonly children?: ComponentChildren;
}

export function ArrowPad({ steer, children }: PadProps): VNode {
  const timer = useRef<number | undefined>(undefined);
  const release = (): void => clearTimeout(timer.current);
  useEffect(() => release, []);

  function hold(arrow: Arrow, held = false): void {
    release();
    steer(arrow, held);
    timer.current = setTimeout(() => hold(arrow, true), held ? REPEAT_MS : REPEAT_DELAY_MS);
  }

  return (
    <div class="arrow-pad">
      {ARROWS.map((arrow) => (
        <button
          key={arrow}
          type="button"
          class="button"
          style={{ gridArea: arrow }}
          onPointerDown={({ button }) => button === 0 && hold(arrow)}
          onPointerUp={release}
          onPointerLeave={release}
          onContextMenu={(event) => event.preventDefault()}
          // A click with no count comes from a keyboard or a screen reader.
          onClick={({ detail }) => detail === 0 && steer(arrow, false)}
        >
          <Icon name={arrow} />
          <span class="unseen">Go {arrow}</span>
        </button>
      ))}
      {children}
    </div>
  );
}

/** A swipe goes its own way. A tap goes from the board's `.own-piece` towards the finger. */
export function SwipeArea({ steer, children }: PadProps): VNode {
  const host = useRef<HTMLDivElement>(null);

  function onTap(press: PointerEvent): void {
    const piece = host.current?.querySelector(".own-piece")?.getBoundingClientRect();
    if (!piece || press.button !== 0) return;
    const middle = { clientX: piece.x + piece.width / 2, clientY: piece.y + piece.height / 2 };
    steer(arrowBetween(middle, press), false);
  }

  function onStroke(path: readonly PointerEvent[]): void {
    const [start, end] = [path[0], path[path.length - 1]];
    if (distance(start, end) <= SWIPE_PIXELS) onTap(start);
    else if (start.button === 0) steer(arrowBetween(start, end), false);
  }

  const gestures: Gestures = { onTap, onStroke };
  return (
    <div ref={host}>
      <BoardGestures.Provider value={gestures}>{children}</BoardGestures.Provider>
    </div>
  );
}

function arrowBetween(from: Spot, to: Spot): Arrow {
  const right = to.clientX - from.clientX;
  const down = to.clientY - from.clientY;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
