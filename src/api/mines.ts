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
} from "../games/mines/formats/files.js";
export { formatPosition, type Position } from "../games/mines/formats/position.js";
export { askBot, fromDrawing, type SketchOptions } from "../games/mines/formats/sketch.js";
export { mines } from "../games/mines/rules/game.js";
export { type Point, pointsAround } from "../games/mines/rules/geometry.js";
export { Player } from "../games/mines/rules/player.js";
export type { MinesTypes } from "../games/mines/rules/state.js";
export type {
  Action,
  Board,
  Layout,
  Minefield,
  Options,
  Tile,
  View,
} from "../games/mines/rules/types.js";
export { findHint, type Hint } from "../games/mines/solver/hints/hint.js";
export { mineOdds, type Odds } from "../games/mines/solver/odds.js";
export { bbbv, type Review, reviewGame } from "../games/mines/solver/review.js";
