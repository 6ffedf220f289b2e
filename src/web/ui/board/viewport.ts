/** A place on the screen, as pointer and wheel events give it. */
export interface Spot {
  readonly clientX: number;
  readonly clientY: number;
}

const LARGEST_CELL_PIXELS = 120;
/** A followed cell is kept this far from the edges, as a share of what is in sight. */
const MARGIN = 0.3;

/** The cell size that was last chosen, by board size, so that a new game keeps it. */
const chosenCells = new Map<string, string>();

export function forgetZooms(): void {
  chosenCells.clear();
}

/** The window on a board. The browser pans it, by scrolling; this zooms it, and aims it. */
export class Viewport {
  readonly element: HTMLElement;
  readonly #columns: number;
  readonly #rows: number;

  constructor(element: HTMLElement, columns: number, rows: number) {
    this.element = element;
    this.#columns = columns;
    this.#rows = rows;
    element.style.setProperty("--cell", chosenCells.get(this.#size) ?? null);
  }

  get canPan(): boolean {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  /** The sides on which the board goes on out of sight, such as "left right". */
  get cutSides(): string {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.element;
    const hidden = {
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
      top: scrollTop,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    return Object.entries(hidden)
      .flatMap(([side, pixels]) => (pixels >= 1 ? side : []))
      .join(" ");
  }

  fit(): void {
    this.#setCell("var(--fitted)");
  }

  zoom(factor: number, around: Spot = this.#middle): void {
    this.grip(around)(factor, around);
  }

  /** Takes hold of the board at a spot. Returns the way to scale it, and to pull that spot along. */
  grip({ clientX, clientY }: Spot): (factor: number, to: Spot) => void {
    const held = this.#boardBox;
    const across = (clientX - held.left) / held.width;
    const down = (clientY - held.top) / held.height;
    return (factor, to) => {
      const pixels = Math.min((factor * held.width) / this.#columns, LARGEST_CELL_PIXELS);
      this.#setCell(`max(min(var(--fitted), var(--usual)), ${pixels}px)`);
      const { left, top, width, height } = this.#boardBox;
      this.element.scrollBy(left + across * width - to.clientX, top + down * height - to.clientY);
    };
  }

  /** Pans no further than it must, to bring a cell well into sight. */
  reveal({ x, y }: { x: number; y: number }): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.element;
    this.element.scrollTo(
      scrollShowing(((x + 0.5) / this.#columns) * scrollWidth, scrollLeft, clientWidth),
      scrollShowing(((y + 0.5) / this.#rows) * scrollHeight, scrollTop, clientHeight),
    );
  }

  #setCell(length: string): void {
    chosenCells.set(this.#size, length);
    this.element.style.setProperty("--cell", length);
  }

  get #size(): string {
    return `${this.#columns}x${this.#rows}`;
  }

  get #boardBox(): DOMRect {
    return this.element.children[0].getBoundingClientRect();
  }

  get #middle(): Spot {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }
}

function scrollShowing(place: number, scroll: number, inSight: number): number {
  return Math.min(Math.max(scroll, place - (1 - MARGIN) * inSight), place - MARGIN * inSight);
}
