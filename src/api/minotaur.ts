/** `gridarena/minotaur`. What is exported here is promised. */
import { DIRECTIONS as ENGINES_DIRECTIONS } from "../games/minotaur/rules/grid.js";

export type { SoloStats as Stats } from "../core/solo-state.js";
export { ChampionBot } from "../games/minotaur/bots/champion.js";
export { RandomBot } from "../games/minotaur/bots/random.js";
export { ShortestBot } from "../games/minotaur/bots/shortest.js";
export { askBot, fromDrawing, type SketchOptions } from "../games/minotaur/formats/sketch.js";
export { minotaur } from "../games/minotaur/rules/game.js";
export { neighbor, type Position, tileAt } from "../games/minotaur/rules/grid.js";
export { Player } from "../games/minotaur/rules/player.js";
export type { MinotaurTypes } from "../games/minotaur/rules/state.js";
export type { Level } from "../games/minotaur/rules/steps.js";
export type {
  Action,
  Board,
  Difficulty,
  Maze,
  Options,
  View,
} from "../games/minotaur/rules/types.js";
export { type Solution, solveMaze } from "../games/minotaur/solver/solution.js";

/** A copy, since a bot may sort or shuffle it, and under `simulate` the engine would see that. */
export const DIRECTIONS: typeof ENGINES_DIRECTIONS = [...ENGINES_DIRECTIONS];
