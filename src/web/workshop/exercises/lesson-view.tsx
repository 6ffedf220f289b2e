import type { VNode } from "preact";
import { progressOf, saveProgress } from "../../store/exercises.js";
import { Button } from "../../ui/button.js";
import type { Language } from "../drafts/starters.js";
import type { Exercise } from "./load.js";

interface Props {
  readonly exercise: Exercise;
  /** Such as "1 of 6". */
  readonly position: string;
  /** The style sheet hides the code blocks of the other one. */
  readonly language: Language;
}

/** An exercise's text, and its hints, which open one at a time. */
export function LessonView({ exercise, position, language }: Props): VNode {
  const { key, title, text, hints } = exercise;
  const shown = progressOf(key).hints;
  return (
    <section class="card lesson" aria-label="Lesson" data-language={language}>
      <header>
        <p class="aside">Exercise {position}</p>
        <h2>{title}</h2>
      </header>
      <Prose html={text} />
      <div aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <div key={hint} class="lesson-hint">
            <h3>Hint {index + 1}</h3>
            <Prose html={hint} />
          </div>
        ))}
      </div>
      {shown < hints.length && (
        <Button
          icon="hint"
          label={`Show hint ${shown + 1} of ${hints.length}`}
          onClick={() => saveProgress(key, () => ({ hints: shown + 1 }))}
        />
      )}
    </section>
  );
}

/** The HTML is micromark's, which lets no tag or script of the lesson's through. */
function Prose({ html }: { html: string }): VNode {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
