/** `gridarena/pyrat`. What is exported here is promised. */

export { Champion } from "../games/pyrat/bots/champion.js";
export { FixedPlayer } from "../games/pyrat/bots/fixed-player.js";
export { Greedy } from "../games/pyrat/bots/greedy.js";
export { Random1 } from "../games/pyrat/bots/random1.js";
export { Random2 } from "../games/pyrat/bots/random2.js";
export { Random3 } from "../games/pyrat/bots/random3.js";
export { Random4 } from "../games/pyrat/bots/random4.js";
export { askBot, fromDrawing, type SketchOptions } from "../games/pyrat/formats/sketch.js";
export { Graph } from "../games/pyrat/graph/graph.js";
export { Maze } from "../games/pyrat/graph/maze.js";
export {
  BigHolesRandomMaze,
  HolesOnSideRandomMaze,
  MazeFromDict,
  MazeFromMatrix,
  UniformHolesRandomMaze,
} from "../games/pyrat/graph/maze-kinds.js";
export {
  DistanceTable,
  distancesFrom,
  pathToNearest,
  shortestPath,
} from "../games/pyrat/graph/paths.js";
export { Action } from "../games/pyrat/rules/actions.js";
export { pyrat } from "../games/pyrat/rules/game.js";
export { GameState } from "../games/pyrat/rules/game-state.js";
export { Player, PlayerSkin } from "../games/pyrat/rules/player.js";
export type { PyRatTypes } from "../games/pyrat/rules/state.js";
export type { Stats } from "../games/pyrat/rules/stats.js";
export {
  type Board,
  type Options,
  RandomMazeAlgorithm,
  StartingLocation,
} from "../games/pyrat/rules/types.js";
