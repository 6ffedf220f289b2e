/** Addresses live after the `#`, so that the app works from any folder of any static host. */
import { useLayoutEffect, useState } from "preact/hooks";

export function goTo(...parts: string[]): void {
  location.hash = `#/${parts.join("/")}`;
}

/** The parts of the address: `#/play/mines` gives ["play", "mines"]. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.split("/").slice(1);
}
