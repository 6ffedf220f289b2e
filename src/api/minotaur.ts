/** `gridarena/minotaur`. What is exported here is promised. */
export type { SoloStats as Stats } from "../core/solo-state.js";
export { ChampionBot } from "../games/minotaur/bots/champion.js";
export { RandomBot } from "../games/minotaur/bots/random.js";
export { ShortestBot } from "../games/minotaur/bots/shortest.js";
export type { Difficulty } from "../games/minotaur/difficulty.js";
export { minotaur } from "../games/minotaur/game.js";
export { DIRECTIONS, neighbor, type Position, tileAt } from "../games/minotaur/grid.js";
export { Player } from "../games/minotaur/player.js";
export type { Level } from "../games/minotaur/rules.js";
export { type Solution, solveMaze } from "../games/minotaur/solver/solution.js";
export type { Action, Board, Maze, MinotaurTypes, Options, View } from "../games/minotaur/types.js";
