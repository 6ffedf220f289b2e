import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  readonly columns: number;
  readonly rows: number;
  /** Says what the board shows. Absent if the board inside takes the focus and speaks for itself. */
  readonly label?: string;
  /** The cell to keep in sight, on a board that is too large to fit. */
  readonly follow?: { readonly x: number; readonly y: number };
  readonly children: ComponentChildren;
}

/** Sizes a board's cells to the room that there is, and scrolls if they would be too small. */
export function BoardFrame({ columns, rows, label, follow, children }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = scroller.current;
    if (!element || !follow) return;
    element.scrollTo({
      left: ((follow.x + 0.5) / columns) * element.scrollWidth - element.clientWidth / 2,
      top: ((follow.y + 0.5) / rows) * element.scrollHeight - element.clientHeight / 2,
    });
  }, [follow?.x, follow?.y, columns, rows]);

  const asPicture = label && ({ role: "img", "aria-label": label, tabIndex: 0 } as const);
  return (
    <div class="board-frame" style={{ "--columns": columns, "--rows": rows }}>
      <div class="board-scroller" ref={scroller} {...asPicture}>
        {children}
      </div>
    </div>
  );
}
