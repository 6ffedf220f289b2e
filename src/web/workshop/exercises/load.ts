/** Fetches a game's exercises. docs/reference/workshop.md describes their files. */
import { useEffect, useState } from "preact/hooks";
import type { Allow } from "../../../catalogue/allow.js";
import { decodeText } from "../../../catalogue/decode.js";
import { InputError, messageOf, within } from "../../../core/errors.js";
import type { WebGame } from "../../games/web-game.js";
import { fetchToKeep } from "../../offline/keep.js";
import { LANGUAGES, type Language } from "../drafts/starters.js";
import type { Goal } from "../messages.js";
import { boardFilesOf, readGoals } from "./goals.js";
import { type Lesson, readLesson, readList } from "./lesson.js";

export interface Exercise extends Lesson {
  readonly game: string;
  /** Its folder's name. */
  readonly id: string;
  /** Names it in the saved data. */
  readonly key: string;
  /** Of its page. */
  readonly address: string;
  readonly starters: Partial<Record<Language, string>>;
  readonly goals: readonly Goal[];
  readonly allow?: Allow;
  /** What is wrong with its files, for the teacher who wrote them. */
  readonly problem?: string;
}

interface Loaded {
  readonly exercises?: readonly Exercise[];
  readonly problem?: string;
}

/** By game. */
const loaded = new Map<string, readonly Exercise[]>();

export function useExercises(webGame: WebGame): Loaded {
  const game = webGame.entry.game.id;
  const [state, setState] = useState<Loaded>({ exercises: loaded.get(game) });
  useEffect(() => {
    if (state.exercises) return;
    loadExercises(webGame).then(
      (exercises) => {
        if (!exercises.some(({ problem }) => problem)) loaded.set(game, exercises);
        setState({ exercises });
      },
      (error) => setState({ problem: messageOf(error) }),
    );
  }, []);
  return state;
}

async function loadExercises(webGame: WebGame): Promise<Exercise[]> {
  const list = await fetchText(`exercises/${webGame.entry.game.id}/list.txt`);
  return Promise.all(readList(list).map((name) => loadExercise(webGame, name)));
}

/** A broken exercise says so on its own page, and leaves the others working. */
async function loadExercise(webGame: WebGame, name: string): Promise<Exercise> {
  const game = webGame.entry.game.id;
  const id = encodeURIComponent(name);
  const key = `${game}/${id}`;
  const folder = `exercises/${key}/`;
  const names = { game, id, key, address: `#/workshop/${key}` };
  try {
    const [lesson, check, starters] = await Promise.all([
      loadLesson(folder, name),
      loadGoals(webGame, folder, name),
      loadStarters(folder),
    ]);
    return { ...names, ...lesson, ...check, starters };
  } catch (error) {
    return {
      ...names,
      ...readLesson("", name, folder),
      starters: {},
      goals: [],
      problem: messageOf(error),
    };
  }
}

async function loadLesson(folder: string, name: string): Promise<Lesson> {
  const lesson = readLesson(await fetchText(`${folder}lesson.md`), name, folder);
  // Fetched now, so that the lesson is whole when the user is offline.
  for (const picture of lesson.pictures) fetchToKeep(picture).catch(() => {});
  return lesson;
}

async function loadGoals(
  { entry, fileFlag }: WebGame,
  folder: string,
  name: string,
): Promise<Pick<Exercise, "goals" | "allow">> {
  const path = `${folder}scheme.json`;
  const scheme = await fetchText(path);
  const boards = await Promise.all(
    within(path, () => boardFilesOf(entry, scheme, fileFlag)).map(async (name) => {
      return { name, bytes: await fetchBytes(folder + name) };
    }),
  );
  return within(path, () => readGoals(entry, scheme, name, boards));
}

/** An exercise may be in one language only. */
async function loadStarters(folder: string): Promise<Exercise["starters"]> {
  const starters: Exercise["starters"] = {};
  await Promise.allSettled(
    LANGUAGES.map(async ({ id }) => {
      starters[id] = await fetchText(`${folder}starter.${id}`);
    }),
  );
  if (Object.keys(starters).length > 0) return starters;
  throw new InputError(`${folder} needs a starter.py or a starter.ts`);
}

async function fetchText(path: string): Promise<string> {
  const bytes = await fetchBytes(path);
  return within(path, () => decodeText(bytes));
}

async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetchToKeep(path).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new InputError(`${path} ${response ? "is missing" : "did not load. Are you online?"}`);
}
