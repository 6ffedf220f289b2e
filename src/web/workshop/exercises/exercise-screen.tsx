import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { chooseSeed } from "../../../arena/play/seed.js";
import { progressOf, saveProgress } from "../../store/exercises.js";
import { Button } from "../../ui/button.js";
import { Problem } from "../../ui/fields.js";
import { ask } from "../../ui/question.js";
import { downloadDraft } from "../drafts/draft-bar.js";
import { programOf } from "../drafts/draft-file.js";
import type { Language } from "../drafts/starters.js";
import { Desk } from "../editor/desk.js";
import type { Task } from "../messages.js";
import { useTrial } from "../trial/use-trial.js";
import { LessonView } from "./lesson-view.js";
import type { Exercise } from "./load.js";
import { Results } from "./results.js";

interface Props {
  readonly exercise: Exercise;
  /** All of the game's, in order. */
  readonly exercises: readonly Exercise[];
  readonly language: Language;
}

export function ExerciseScreen(props: Props): VNode {
  const { exercise, exercises, language } = props;
  const { game, key, goals, allow, problem } = exercise;
  const id = `${key} ${language}`;
  const [trial, start] = useTrial(id);
  useEffect(() => {
    if (trial?.passed) saveProgress(key, () => ({ passed: true }));
  }, [trial?.passed]);

  const starter = exercise.starters[language] ?? "";
  if (starter === "")
    return <Problem text={problem ?? "This exercise is only in the other language."} />;
  const source = progressOf(key).sources[language] ?? starter;
  const draft = { game, name: "MyBot", path: `MyBot.${language}`, source };
  const index = exercises.indexOf(exercise);
  const save = (text: string): void =>
    saveProgress(key, ({ sources }) => ({ sources: { ...sources, [language]: text } }));
  const run = (task: Task): void => start({ game, bot: { ...programOf(draft), allow }, task });
  const check = (): void => run({ type: "check", goals });
  // The last goal is the whole task.
  const watch = (): void => run({ ...goals[goals.length - 1], type: "watch", seed: chooseSeed() });

  function startAgain(): void {
    const earlier = index > 0 && progressOf(exercises[index - 1].key).sources[language];
    ask({
      title: "Start again?",
      text: "Your code for this exercise will be replaced. Undo, in the editor, brings it back.",
      answers: [
        { label: "Keep my code" },
        { label: "Use the starter", run: () => save(starter) },
        ...(earlier
          ? [{ label: `Use my code from exercise ${index}`, run: () => save(earlier) }]
          : []),
      ],
    });
  }

  return (
    <div class="workshop exercise">
      <LessonView {...{ exercise, language }} position={`${index + 1} of ${exercises.length}`} />
      <Desk
        isExercise
        {...{ id, draft, trial }}
        onChange={(next) => save(next.source)}
        onRun={check}
      >
        <div class="draft-bar">
          <Button look="primary" icon="flag" label="Check" onClick={check} />
          <Button icon="eye" label="Watch" onClick={watch} />
          <span class="gap" />
          <Button look="icon" icon="again" label="Start again" onClick={startAgain} />
          <Button look="icon" icon="save" label="Download" onClick={() => downloadDraft(draft)} />
        </div>
      </Desk>
      <Results {...{ exercise, draft, trial }} next={exercises[index + 1]} />
    </div>
  );
}
