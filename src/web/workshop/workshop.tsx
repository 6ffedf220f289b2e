import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { WebGame } from "../games/web-game.js";
import { currentDraft, draftsOf, offerDraft, selectDraft } from "../store/drafts.js";
import { progressOf } from "../store/exercises.js";
import { usePreference } from "../store/store.js";
import { Problem } from "../ui/fields.js";
import { DraftsScreen } from "./drafts/drafts-screen.js";
import { LANGUAGES, type Language, languageOf, starterDraft } from "./drafts/starters.js";
import { ExerciseScreen } from "./exercises/exercise-screen.js";
import { useExercises } from "./exercises/load.js";
import { StepLinks } from "./exercises/step-links.js";

export { openAsDraft } from "./drafts/open-bot.js";

interface Props {
  readonly webGame: WebGame;
  /** Without one, the user's own drafts are shown. */
  readonly exerciseId?: string;
}

export function Workshop({ webGame, exerciseId }: Props): VNode {
  const { title, game } = webGame.entry;
  const [preferred, prefer] = usePreference("workshop language", "py");
  const { exercises, problem } = useExercises(webGame);
  const exercise = exercises?.find(({ id }) => id === exerciseId);
  const usual: Language = preferred === "ts" ? "ts" : "py";
  const draft = exerciseId ? undefined : currentDraft(game.id, () => starterDraft(game.id, usual));
  const language = draft ? languageOf(draft) : usual;
  useLayoutEffect(() => scrollTo(0, 0), [exerciseId]);

  function switchTo(wanted: Language): void {
    if (draft && wanted !== language) {
      const saved = draftsOf(game.id).findLast((other) => languageOf(other) === wanted);
      if (saved) selectDraft(game.id, saved.name);
      else offerDraft(starterDraft(game.id, wanted));
    }
    prefer(wanted);
  }

  const next = exercises?.find(({ key }) => !progressOf(key).passed);
  const isUnknown = exerciseId && exercises && !exercise;
  return (
    <div class="workshop-page">
      <h1 class="unseen">{title} workshop</h1>
      <div class="workshop-bar">
        <StepLinks game={game.id} exercises={exercises ?? []} current={exerciseId} />
        <fieldset class="languages" aria-label="Language">
          {LANGUAGES.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === language}
              onClick={() => switchTo(id)}
            >
              {label}
            </button>
          ))}
        </fieldset>
      </div>
      {exerciseId && <Problem text={isUnknown ? "There is no such exercise here." : problem} />}
      {draft && <DraftsScreen webGame={webGame} draft={draft} nextExercise={next?.address} />}
      {exercises && exercise && (
        <ExerciseScreen
          key={`${exercise.key} ${language}`}
          {...{ exercise, exercises, language }}
        />
      )}
    </div>
  );
}
