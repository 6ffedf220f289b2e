/**
 * The one place that decides what fingers on a board mean. Two pinch. One drags the board if it has
 * anywhere to go. Only what is neither reaches the game, so a pan can never be taken for a move.
 */
import { createContext } from "preact";
import type { Spot, Viewport } from "./viewport.js";

/** A finger that drifts further than this is not tapping. */
const DRIFT_PIXELS = 10;
/** The turn of a wheel that doubles the zoom. */
const WHEEL_PIXELS = 200;

/** What a game does with a board. The mouse taps and strokes too. */
export interface Gestures {
  onTap?(press: PointerEvent): void;
  /** How long a press takes to be a hold. With none, or 0, no press is. */
  readonly holdMs?: number;
  /** Without it, a hold starts a stroke, even where a drag would pan. */
  onHold?(press: PointerEvent): void;
  /** A drag that is no pan, so far. It is empty once the drag has ended or been called off. */
  onStroking?(path: readonly PointerEvent[]): void;
  onStroke?(path: readonly PointerEvent[]): void;
}

/** Hands gestures to the boards inside it. */
export const BoardGestures = createContext<Gestures>({});

interface Press {
  readonly path: PointerEvent[];
  strokes: boolean;
  drifted: boolean;
}

export function distance(from: Spot, to: Spot): number {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

function midpoint(one: Spot, other: Spot): Spot {
  return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
}

export class GestureReader {
  readonly #viewport: Viewport;
  readonly #gestures: () => Gestures;
  /** The latest event of each pointer that went down in the viewport. */
  readonly #pointers = new Map<number, PointerEvent>();
  #press?: Press;
  #pinch?: (one: Spot, other: Spot) => void;
  #holdTimer?: number;

  constructor(viewport: Viewport, gestures: () => Gestures) {
    this.#viewport = viewport;
    this.#gestures = gestures;
  }

  /** Returns the way to stop. It listens to the whole page, since fingers stray off the board. */
  listen(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    addEventListener("pointerdown", (event) => this.#down(event), options);
    addEventListener("pointermove", (event) => this.#move(event), options);
    addEventListener("pointerup", (event) => this.#up(event), options);
    addEventListener("pointercancel", (event) => this.#up(event), options);
    const { element } = this.#viewport;
    element.addEventListener("touchmove", (event) => this.#stopScrolling(event), options);
    element.addEventListener("wheel", (event) => this.#wheel(event), options);
    return () => {
      listening.abort();
      clearTimeout(this.#holdTimer);
    };
  }

  #down(event: PointerEvent): void {
    this.#endPress();
    if (event.isPrimary) this.#pointers.clear();
    const { element } = this.#viewport;
    if (!element.contains(event.target as Node)) return;
    this.#pointers.set(event.pointerId, event);
    if (this.#pointers.size === 2) this.#startPinch();
    // The element itself is only the scroll bars, and the space round the board.
    else if (event.isPrimary && event.target !== element) this.#startPress(event);
  }

  #startPinch(): void {
    const [first, second] = this.#pointers.values();
    const pull = this.#viewport.grip(midpoint(first, second));
    const span = Math.max(distance(first, second), 1);
    this.#pinch = (one, other) => pull(distance(one, other) / span, midpoint(one, other));
  }

  #startPress(event: PointerEvent): void {
    const { holdMs, onHold, onStroke } = this.#gestures();
    const byMouse = event.pointerType === "mouse";
    const strokes = onStroke !== undefined && (byMouse || !this.#viewport.canPan);
    const press = { path: [event], strokes, drifted: false };
    this.#press = press;
    if (byMouse) this.#gestures().onStroking?.([event]);
    if (byMouse || !holdMs) return;
    this.#holdTimer = setTimeout(() => {
      if (onHold) {
        this.#endPress();
        onHold(event);
      } else {
        press.strokes = true;
        this.#gestures().onStroking?.([event]);
      }
    }, holdMs);
  }

  #move(event: PointerEvent): void {
    if (!this.#pointers.has(event.pointerId)) return;
    this.#pointers.set(event.pointerId, event);
    const [first, second] = this.#pointers.values();
    if (second) this.#pinch?.(first, second);
    const press = this.#press;
    if (!press) return;
    press.path.push(event);
    press.drifted ||= distance(press.path[0], event) > DRIFT_PIXELS;
    if (!press.drifted) return;
    clearTimeout(this.#holdTimer);
    if (press.strokes) this.#gestures().onStroking?.([...press.path]);
    else this.#endPress();
  }

  /** The browser cancels a pointer when it takes it over, to scroll. */
  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    const press = this.#press;
    this.#pinch = undefined;
    this.#endPress();
    if (!press || event.type === "pointercancel") return;
    if (press.drifted) this.#gestures().onStroke?.(press.path);
    else this.#gestures().onTap?.(press.path[0]);
  }

  #endPress(): void {
    clearTimeout(this.#holdTimer);
    if (this.#press) this.#gestures().onStroking?.([]);
    this.#press = undefined;
  }

  #stopScrolling(event: TouchEvent): void {
    if (event.cancelable && (this.#pinch || this.#press?.strokes)) event.preventDefault();
  }

  /** A pinch on a trackpad comes as a wheel with Control held. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#viewport.zoom(2 ** (-event.deltaY / WHEEL_PIXELS), event);
  }
}
