import { capitalized } from "../../../core/values/text.js";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../../../games/minotaur/rules/steps.js";
import { DIFFICULTIES, type Difficulty } from "../../../games/minotaur/rules/types.js";
import type { Choice } from "../../play/setup.js";

const MAZE_NOTES: Record<Difficulty, string> = {
  easy: "room to dodge",
  normal: "a few loops",
  hard: "tight corners",
};

const MINOTAUR_NOTES: Record<Level, string> = {
  wanderer: "roams at random",
  tracker: "heads your way",
  hunter: "knows the maze",
};

export const MINOTAUR_CHOICE: Choice = {
  id: "minotaur",
  label: "Minotaur",
  initial: DEFAULT_LEVEL,
  anyBoard: true,
  options: LEVELS.map((minotaur) => ({
    id: minotaur,
    label: capitalized(minotaur),
    note: MINOTAUR_NOTES[minotaur],
    flags: { minotaur },
  })),
};

export const MAZE_CHOICE: Choice = {
  id: "maze",
  label: "Maze",
  options: [
    { id: "classic", label: "Classic", note: "always the same" },
    ...DIFFICULTIES.map((difficulty) => ({
      id: difficulty,
      label: capitalized(difficulty),
      note: MAZE_NOTES[difficulty],
      flags: { difficulty },
    })),
    { id: "small", label: "Small", note: "11×11", flags: { size: "11x11" } },
    {
      id: "custom",
      label: "Custom",
      note: "your own size",
      fields: [{ flag: "size", label: "Size", initial: "31x21" }],
    },
  ],
};
