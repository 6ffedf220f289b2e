import { useEffect, useState } from "preact/hooks";
import { championsMove } from "../../../arena/review/opinion.js";
import { messageOf } from "../../../core/errors.js";
import { reviewReplay } from "../../../games/index.js";
import { type Output, studyLane } from "../../background/client.js";
import type { Tasks } from "../../background/tasks.js";
import type { Answer } from "../../background/use-task.js";

const STUDIES = { reviewReplay, championsMove };
type Study = keyof typeof STUDIES;

interface Options {
  /** For a page that cannot start a worker: one opened from a disk, or whose server has gone. */
  readonly inPage?: boolean;
  /** How long a question must stand before the work begins. */
  readonly delayMs?: number;
}

/** A solver's answer to `question`, or why it has none. A new object is a new question. */
export function useStudy<Name extends Study>(
  name: Name,
  question: Parameters<Tasks[Name]>[0] | undefined,
  { inPage, delayMs = 0 }: Options,
): Answer<Output<Name>> {
  const [latest, setLatest] = useState<Answer<Output<Name>> & { question: unknown }>();
  useEffect(() => {
    if (question === undefined) return undefined;
    const wanted = new AbortController();
    const study = STUDIES[name] as (input: typeof question) => Output<Name>;
    const timer = setTimeout(async () => {
      try {
        const output = inPage
          ? study(question)
          : await studyLane.run(name, question, wanted.signal);
        setLatest({ question, output });
      } catch (error) {
        if (!wanted.signal.aborted) setLatest({ question, problem: messageOf(error) });
      }
    }, delayMs);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [question]);
  return latest && latest.question === question ? latest : {};
}
