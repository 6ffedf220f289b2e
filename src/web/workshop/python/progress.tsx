import type { VNode } from "preact";
import { useObserved } from "../../ui/observable.js";
import { pythonPool } from "./pool.js";

/** Shown while Python is being downloaded and started. */
export function PythonProgress(): VNode | null {
  const { status, progress } = useObserved(pythonPool);
  if (status === "unused" || status === "ready") return null;
  const downloading = status === "downloading";
  return (
    <div class="python-progress aside">
      {downloading ? "Downloading Python. This is needed only once…" : "Starting Python…"}
      <progress key={status} aria-label="Python" {...(downloading && { value: progress })} />
    </div>
  );
}
