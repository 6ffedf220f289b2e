/** Moving a piece in four directions: by keys, by a pad, or by a tap or swipe on the board. */
import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icon.js";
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
    // biome-ignore lint/a11y/noStaticElementInteractions: a click must not take Space from the game
    <div class="arrow-pad" onMouseDown={(event) => event.preventDefault()}>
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
  const pressed = useRef<PointerEvent | null>(null);

  function press(event: PointerEvent): void {
    const onBoard = (event.target as Element).closest(".board");
    pressed.current = onBoard && event.isPrimary && event.button === 0 ? event : null;
  }

  function release({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): void {
    const piece = currentTarget.querySelector(".own-piece")?.getBoundingClientRect();
    const start = pressed.current;
    pressed.current = null;
    if (!start || !piece) return;
    const swiped = Math.hypot(clientX - start.clientX, clientY - start.clientY) > SWIPE_PIXELS;
    const right = clientX - (swiped ? start.clientX : piece.x + piece.width / 2);
    const down = clientY - (swiped ? start.clientY : piece.y + piece.height / 2);
    if (Math.abs(right) > Math.abs(down)) steer(right > 0 ? "right" : "left", false);
    else steer(down > 0 ? "down" : "up", false);
  }

  return (
    <div class="swipe-area" onPointerDown={press} onPointerUp={release}>
      {children}
    </div>
  );
}
