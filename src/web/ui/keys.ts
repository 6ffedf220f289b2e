import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its `KeyboardEvent.key` in lower case. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

/** The controls that have a use of their own for `key`. */
function ownersOf(key: string): string {
  const typedIn = "select, textarea, [contenteditable], input[type=text]";
  if (key === "enter") return `${typedIn}, button, summary, a`;
  if (key === " ") return `${typedIn}, button, summary, input[type=radio]`;
  return key.startsWith("arrow") ? `${typedIn}, input[type=radio]` : typedIn;
}

/** Runs the key's action, unless the key belongs to the browser, a dialog or a control. */
export function pressKey(keys: KeyMap, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const action = Object.hasOwn(keys, key) ? keys[key] : undefined;
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const owned = (event.target as Element).closest(ownersOf(key));
  if (owned || document.querySelector(".gridarena dialog[open]")) return;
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
