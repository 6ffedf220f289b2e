import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardGestures, GestureReader } from "./board/gestures.js";
import { Viewport } from "./board/viewport.js";
import { Button } from "./button.js";
import { pressKey, useKeys } from "./keys.js";

const ZOOM_STEP = 1.4;

interface Cell {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly columns: number;
  readonly rows: number;
  /** Says what the board shows. Absent if the board inside takes the focus and speaks for itself. */
  readonly label?: string;
  /** The cell to keep in sight, on a board that is too large to fit. */
  readonly follow?: Cell;
  /** The cell of a hint. The board goes there only when it is asked to. */
  readonly hinted?: Cell;
  /** The board, as one element. */
  readonly children: ComponentChildren;
}

/** A window of a steady size, in which a board is fitted, panned and zoomed. */
export function BoardFrame({ columns, rows, label, follow, hinted, children }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(null);
  const [cutSides, setCutSides] = useState("");
  const gestures = useRef({});
  gestures.current = useContext(BoardGestures);

  useLayoutEffect(() => {
    if (!scroller.current) return undefined;
    viewport.current = new Viewport(scroller.current, columns, rows);
    return new GestureReader(viewport.current, () => gestures.current).listen();
  }, [columns, rows]);

  useLayoutEffect(() => {
    if (follow) viewport.current?.reveal(follow);
  }, [follow?.x, follow?.y, columns, rows]);

  const noteCuts = (): void => setCutSides(viewport.current?.cutSides ?? "");
  useLayoutEffect(() => {
    if (!scroller.current) return undefined;
    const resizes = new ResizeObserver(noteCuts);
    for (const element of [scroller.current, scroller.current.children[0]])
      resizes.observe(element);
    return () => resizes.disconnect();
  }, []);

  const zoomIn = (): void => viewport.current?.zoom(ZOOM_STEP);
  const zoomOut = (): void => viewport.current?.zoom(1 / ZOOM_STEP);
  const fit = (): void => viewport.current?.fit();
  const keys = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit };
  // The front page's boards are only pictures.
  useKeys(scroller.current?.closest("[inert]") ? {} : keys);

  const asPicture = label && ({ role: "img", "aria-label": label, tabIndex: 0 } as const);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the board inside it
    <div
      class="board-frame"
      style={{ "--columns": columns, "--rows": rows }}
      onKeyDown={(event) => pressKey(keys, event)}
    >
      <div class="board-scroller" ref={scroller} onScroll={noteCuts} {...asPicture}>
        {children}
      </div>
      {cutSides && <div class="board-shade" data-sides={cutSides} />}
      <div class="zoom-buttons">
        {hinted && cutSides && (
          <Button
            icon="hint"
            label="Go to the hint"
            onClick={() => viewport.current?.reveal(hinted)}
          />
        )}
        <Button look="icon" icon="minus" label="Zoom out" shortcut="-" onClick={zoomOut} />
        <Button look="icon" icon="fit" label="Fit the board" shortcut="0" onClick={fit} />
        <Button look="icon" icon="plus" label="Zoom in" shortcut="Plus" onClick={zoomIn} />
      </div>
    </div>
  );
}
