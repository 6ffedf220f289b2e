import { setFlagsFromString } from "node:v8";

/** Suits the garbage collector to a batch, which makes garbage fast and keeps almost nothing. */
export function tuneCollector(): void {
  // Waking other threads to help costs more than it saves.
  setFlagsFromString("--no-parallel-scavenge");
  // Otherwise V8 lets ever more garbage pile up between full collections as a run goes on.
  setFlagsFromString("--heap-growing-percent=50");
}
