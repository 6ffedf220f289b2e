import { type Inputs, useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import { type Output, studyLane } from "./client.js";
import type { Tasks } from "./tasks.js";

/** Both are absent while the work goes on. */
export interface Answer<Output> {
  readonly output?: Output;
  readonly problem?: string;
}

/**
 * The answer to the question that `ask` puts, which is put again whenever `inputs` change. An
 * answer to an earlier question is never given: stale odds would mislead.
 */
export function useTask<Task extends keyof Tasks>(
  task: Task,
  ask: () => Parameters<Tasks[Task]>[0] | undefined,
  inputs: Inputs,
): Answer<Output<Task>> {
  const question = useMemo(ask, inputs);
  const [latest, setLatest] = useState<Answer<Output<Task>> & { question: unknown }>();
  useEffect(() => {
    if (question === undefined) return undefined;
    const wanted = new AbortController();
    studyLane.run(task, question, wanted.signal).then(
      (output) => setLatest({ question, output }),
      (error) => wanted.signal.aborted || setLatest({ question, problem: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [question]);
  return latest && latest.question === question ? latest : {};
}
