import { useLayoutEffect, useReducer } from "preact/hooks";

/** Something that changes in place, and that components draw. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected announceChange(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Draws the component again whenever `subject` changes. */
export function useObserved<Subject extends Observable | undefined>(subject: Subject): Subject {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => subject?.listen(redraw), [subject]);
  return subject;
}
