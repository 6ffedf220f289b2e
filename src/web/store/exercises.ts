/** How far the user has come in each of the workshop's exercises. */
import type { Draft, StoreData } from "./format.js";
import { store } from "./store.js";
import type { Progress } from "./workshop-format.js";

const UNTRIED: Progress = { passed: false, hints: 0, sources: {} };

/** `key` is the game's id and the exercise's, as in "pyrat/walls". */
export function progressOf(key: string): Progress {
  return store.data.exercises[key] ?? UNTRIED;
}

export function saveProgress(key: string, change: (progress: Progress) => Partial<Progress>): void {
  store.update(({ exercises }) => {
    exercises[key] = { ...progressOf(key), ...change(progressOf(key)) };
  });
}

/** Where both have code for an exercise, this browser's stays, and the other is returned as a draft. */
export function mergeExercises(found: StoreData): Draft[] {
  return Object.entries(found.exercises).flatMap(([key, other]) => {
    saveProgress(key, (own) => ({
      passed: own.passed || other.passed,
      hints: Math.max(own.hints, other.hints),
      sources: { ...other.sources, ...own.sources },
    }));
    const [game, name = ""] = key.split("/");
    return Object.entries(other.sources)
      .filter(([language, source]) => progressOf(key).sources[language] !== source)
      .map(([language, source]) => ({ game, name, source, path: `${name}.${language}` }));
  });
}
