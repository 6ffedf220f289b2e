import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { criterionOf } from "../../../arena/scheme/criterion.js";
import { capitalized } from "../../../core/values/text.js";
import { Lettering } from "../../art/lettering.js";
import { addDraft } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import { Button, LinkButton } from "../../ui/button.js";
import { goTo } from "../../ui/route.js";
import type { Goal } from "../messages.js";
import { PythonProgress } from "../python/progress.js";
import type { Trial } from "../trial/trial.js";
import { TrialView } from "../trial/trial-view.js";
import type { Exercise } from "./load.js";

const CRASHED = "Your bot stopped with an error. It is shown below, and marked in your code.";

interface Props {
  readonly exercise: Exercise;
  readonly draft: Draft;
  readonly trial?: Trial;
  readonly next?: Exercise;
}

/** The goals, and what came of the latest Check or Watch. */
export function Results({ exercise, draft, trial, next }: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const firstTrial = useRef(trial);
  // The results lie below the lesson. One from an earlier visit must not hide it.
  useEffect(() => {
    if (trial !== firstTrial.current) host.current?.scrollIntoView({ block: "start" });
  }, [trial, trial?.status, trial?.recording, trial?.opened?.recording]);

  function keep(): void {
    const name = exercise.title
      .split(/\P{L}+/u)
      .map(capitalized)
      .join("");
    addDraft({ ...draft, name });
    goTo("workshop", draft.game);
  }

  return (
    <div class="bench" ref={host}>
      <PythonProgress />
      {trial?.passed && (
        <section class="card exercise-passed" role="status">
          <h2>
            <Lettering text="Well done!" />
          </h2>
          <p>
            {next ? `The next exercise is “${next.title}”.` : "That was this game's last exercise."}
          </p>
          <div class="row">
            {next && (
              <LinkButton look="primary" icon="right" label="Next exercise" to={next.address} />
            )}
            <Button
              look={next ? undefined : "primary"}
              icon="code"
              label="Copy to my bots"
              onClick={keep}
            />
          </div>
        </section>
      )}
      {trial?.job.task.type !== "watch" && <GoalList goals={exercise.goals} trial={trial} />}
      {/* Mistakes are measured against the best play, which most exercises do not ask for. */}
      {trial && <TrialView key={trial.key} trial={trial} staysPut unreviewed />}
    </div>
  );
}

function GoalList({ goals, trial }: { goals: readonly Goal[]; trial?: Trial }): VNode {
  const hasCrashed = trial?.faults.some(({ when }) => when);
  return (
    <ol class="card goals" aria-label="Goals" aria-live="polite">
      {goals.map((goal, index) => {
        const result = trial?.goals[index];
        const reason = hasCrashed && !result?.passed ? result && CRASHED : result?.reason;
        return (
          <li key={goal.name} data-passed={result?.passed}>
            <b>{goal.name}</b>{" "}
            {result && <span class="badge">{result.passed ? "Passed" : "Not yet"}</span>}
            <p class="aside">
              {reason ?? criterionOf({ ...goal, sim: "" }, [goal.opponents]).demand}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
