import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its `KeyboardEvent.key` in lower case. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

/** Runs the key's action, unless the key belongs to the browser or to the control that has it. */
export function pressKey(keys: KeyMap, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const action = Object.hasOwn(keys, key) ? keys[key] : undefined;
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const owners = "dialog, select, textarea, [contenteditable], input:not([type=range])";
  const activates = key === " " || key === "enter";
  const target = event.target as Element;
  if (target.closest(activates ? `${owners}, button, a, summary` : owners)) return;
  event.preventDefault();
  action(event);
}

/** Listens to the whole page, so that a game needs no click before it can be played. */
export function useKeys(keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => pressKey(latest.current, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
