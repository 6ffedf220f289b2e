import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Lettering } from "../../../art/lettering.js";
import { BoardGestures, type Gestures } from "../../../ui/board/gestures.js";
import { Button } from "../../../ui/button.js";
import { cursorKeys } from "../../../ui/cursor.js";
import { focusBoard } from "../../../ui/focus.js";
import { useKeys } from "../../../ui/keys.js";
import { facesOf } from "../faces.js";
import { Tiles, type TilesProps } from "../tiles.js";
import type { Gesture } from "./mouse.js";
import {
  type Habits,
  isPaused,
  type MinesSession,
  makeMove,
  pressedBy,
  setPaused,
} from "./moves.js";
import { useSettings } from "./settings.js";
import { cellOf, useMouse } from "./use-mouse.js";

const BUZZ_MS = 15;

interface Props extends Pick<TilesProps, "odds" | "highlights" | "letters" | "follow" | "hinted"> {
  readonly session: MinesSession;
}

/** The minefield in play: it takes mouse, touch and keys, and hides while the game is paused. */
export function LiveField({ session, ...advice }: Props): VNode {
  const { board, state } = session.match;
  const { flagMode, clickChords, questionMarks, longPressMs, longPressOpens, zoom } = useSettings();
  const host = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const paused = isPaused(session);
  const habits: Habits = {
    flagMode: flagMode.value,
    clickChords: clickChords.value,
    questionMarks: questionMarks.value,
  };

  const press = useMouse((gesture, cell) => makeMove(session, gesture, cell, habits));
  // A finger has no other way to chord than on the number, however long it rests there.
  const byFinger = (flagMode: boolean) => (event: PointerEvent) => {
    const cell = cellOf(event.target);
    if (cell === undefined || event.pointerType === "mouse") return;
    const flags = state.markCount;
    makeMove(session, "click", cell, { ...habits, flagMode, clickChords: true });
    if (state.markCount !== flags) navigator.vibrate?.(BUZZ_MS);
  };
  const fingers: Gestures = {
    onTap: byFinger(flagMode.value),
    onHold: byFinger(!(flagMode.value && longPressOpens.value)),
    holdMs: Number(longPressMs.value),
  };

  const focusedCell = (): number | undefined => cellOf(document.activeElement);
  const focus = (cell: number): void =>
    host.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
  const onCursor = (gesture: Gesture) => (event: KeyboardEvent) => {
    const cell = focusedCell();
    if (cell === undefined) focus(cursor);
    else if (!event.repeat)
      makeMove(session, gesture, cell, { ...habits, flagMode: false, clickChords: true });
  };
  useKeys({
    ...cursorKeys(board, () => focusedCell() ?? cursor, focus),
    ...{ " ": onCursor("click"), enter: onCursor("click"), c: onCursor("chord") },
    ...{ f: onCursor("mark"), m: onCursor("mark") },
  });

  // The focus was lost if it was on the last game's field, or on the curtain's button.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard(host.current);
  }, [paused]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the browser's own actions off the tiles
    <div
      class="curtained"
      ref={host}
      data-flagging={flagMode.value || undefined}
      style={{ "--zoom": zoom.value }}
      onContextMenu={(event) => event.preventDefault()}
      onMouseDown={(event) => event.button === 1 && event.preventDefault()}
      onFocusIn={({ target }) => setCursor((old) => cellOf(target) ?? old)}
    >
      <BoardGestures.Provider value={fingers}>
        <Tiles
          key={zoom.value}
          size={board}
          faces={facesOf(board, state, session.pencilled)}
          pressed={press && pressedBy(session, press, habits)}
          cursor={cursor}
          {...advice}
        />
      </BoardGestures.Provider>
      {paused && (
        <div class="curtain">
          <Lettering text="Paused" />
          <Button
            look="primary"
            icon="play"
            label="Resume"
            onClick={() => setPaused(session, false)}
          />
        </div>
      )}
    </div>
  );
}
