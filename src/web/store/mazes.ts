/** The maze in the editor, and its undo. */
import { store } from "./store.js";

const UNDO_STEPS = 50;

/** `before` is what the editor showed, which it need not have saved. */
export function changeMaze(before: readonly string[] | null, after: readonly string[]): void {
  if (before?.join() === after.join()) return;
  store.update((data) => {
    if (before) data.earlierMazes = [...data.earlierMazes, [...before]].slice(-UNDO_STEPS);
    data.maze = [...after];
  });
}

export function undoMaze(): void {
  store.update((data) => {
    data.maze = data.earlierMazes.pop() ?? data.maze;
  });
}
