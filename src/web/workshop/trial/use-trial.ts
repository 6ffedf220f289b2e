import { useEffect, useState } from "preact/hooks";
import { useObserved } from "../../ui/observable.js";
import type { Job } from "../messages.js";
import { Trial } from "./trial.js";

/** So that a result is still there after a look at another screen. */
const latestTrials = new Map<string, Trial>();

/** The latest trial of the screen that `id` names, and the way to start the next. */
export function useTrial(id: string): [Trial | undefined, (job: Job) => void] {
  const [trial, setTrial] = useState(latestTrials.get(id));
  useEffect(() => () => trial?.close(), [trial]);
  function start(job: Job): void {
    latestTrials.get(id)?.close();
    latestTrials.set(id, new Trial(job));
    setTrial(latestTrials.get(id));
  }
  return [useObserved(trial), start];
}
