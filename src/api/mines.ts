/** `gridarena/mines`. What is exported here is promised. */
export type { SoloStats as Stats } from "../core/solo-state.js";
export { ChampionBot } from "../games/mines/bots/champion.js";
export { RandomBot } from "../games/mines/bots/random.js";
export { SimpleBot } from "../games/mines/bots/simple.js";
export {
  formatLayout,
  type LayoutFormat,
  parseLayout,
  parsePosition,
} from "../games/mines/files.js";
export { formatPosition, type Position } from "../games/mines/formats/position.js";
export { mines } from "../games/mines/game.js";
export { type Point, pointsAround } from "../games/mines/geometry.js";
export { findHint, type Hint } from "../games/mines/hints/hint.js";
export { mineOdds, type Odds } from "../games/mines/odds.js";
export { Player } from "../games/mines/player.js";
export { bbbv, type Review, reviewGame } from "../games/mines/review.js";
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
