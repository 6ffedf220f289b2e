/** `gridarena/mines`. What is exported here is promised. */
export type { SoloStats as Stats } from "../core/solo-state.js";
export { RandomBot } from "../games/mines/bots/random.js";
export { SimpleBot } from "../games/mines/bots/simple.js";
export { mines } from "../games/mines/game.js";
export { type Point, pointsAround } from "../games/mines/geometry.js";
export { Player } from "../games/mines/player.js";
export type {
  Action,
  Board,
  Layout,
  Minefield,
  MinesTypes,
  Options,
  Tile,
  View,
} from "../games/mines/types.js";
