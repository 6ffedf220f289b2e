/** `gridarena/pyrat`. What is exported here is promised. */
export { Action } from "../games/pyrat/actions.js";
export { Champion } from "../games/pyrat/bots/champion.js";
export { FixedPlayer } from "../games/pyrat/bots/fixed-player.js";
export { Greedy } from "../games/pyrat/bots/greedy.js";
export { Random1 } from "../games/pyrat/bots/random1.js";
export { Random2 } from "../games/pyrat/bots/random2.js";
export { Random3 } from "../games/pyrat/bots/random3.js";
export { Random4 } from "../games/pyrat/bots/random4.js";
export { pyrat } from "../games/pyrat/game.js";
export { GameState } from "../games/pyrat/game-state.js";
export { Graph } from "../games/pyrat/graph.js";
export { Maze } from "../games/pyrat/maze.js";
export {
  BigHolesRandomMaze,
  HolesOnSideRandomMaze,
  MazeFromDict,
  MazeFromMatrix,
  UniformHolesRandomMaze,
} from "../games/pyrat/maze-kinds.js";
export { DistanceTable, distancesFrom, pathToNearest, shortestPath } from "../games/pyrat/paths.js";
export { Player, PlayerSkin } from "../games/pyrat/player.js";
export type { Stats } from "../games/pyrat/stats.js";
export {
  type Board,
  type Options,
  type PyRatTypes,
  RandomMazeAlgorithm,
  StartingLocation,
} from "../games/pyrat/types.js";
