/**
 * A control that holds the focus takes Space, Enter and the arrows. That is right for one that was
 * reached by Tab. After a click, or a dialog, those keys belong to the board.
 */

const BOARD_STOP = ".board-frame [tabindex='0']";

/** Gives the focus to the board that is nearest to `place`, if there is one. */
export function focusBoard(place: Element | null): void {
  const board = place?.closest(`:has(${BOARD_STOP})`)?.querySelector<HTMLElement>(BOARD_STOP);
  board?.focus({ preventScroll: true });
}

/** Keeps the controls inside `root` from holding on to the focus after a click. */
export function keepKeysOnBoards(root: HTMLElement): void {
  let byPointer = false;
  const note = ({ type }: Event): void => {
    byPointer = type === "pointerdown";
  };
  const handBack = (controls: string) => (): void => {
    const focused = document.activeElement;
    if (byPointer && focused?.matches(controls) && !focused.closest("dialog")) focusBoard(focused);
  };
  root.addEventListener("pointerdown", note, true);
  root.addEventListener("keydown", note, true);
  root.addEventListener("click", handBack("button, a, summary, input[type=radio]"));
  root.addEventListener("change", handBack("select"));
}
