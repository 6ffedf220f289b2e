import type { VNode } from "preact";
import { Icon } from "../../art/icon.js";
import { progressOf } from "../../store/exercises.js";
import type { Exercise } from "./load.js";

interface Props {
  readonly game: string;
  readonly exercises: readonly Exercise[];
  /** The id of the exercise that is open. */
  readonly current?: string;
}

/** The way to the user's own bots, and to each exercise. */
export function StepLinks({ game, exercises, current }: Props): VNode {
  return (
    <nav class="step-links" aria-label="Exercises">
      <a href={`#/workshop/${game}`} aria-current={current ? undefined : "page"}>
        <Icon name="code" /> My bots
      </a>
      {exercises.length > 0 && <span class="aside">Exercises</span>}
      {exercises.map(({ id, key, title, address }, index) => {
        const { passed } = progressOf(key);
        const label = `${index + 1}. ${title}${passed ? " (passed)" : ""}`;
        return (
          <a
            key={id}
            class={passed ? "step passed" : "step"}
            href={address}
            title={label}
            aria-label={label}
            aria-current={id === current ? "page" : undefined}
          >
            {index + 1}
          </a>
        );
      })}
    </nav>
  );
}
