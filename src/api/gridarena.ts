/** `gridarena`: run games and batches from code. What is exported here is promised. */

export type { PlayerReport } from "../arena/measure/tally.js";
export type { Bot } from "../arena/play/lineup.js";
export { type GameReport, type GameRequest, playGame } from "../arena/play/play-game.js";
export { type VerifiedReplay, verifyReplay } from "../arena/play/replays.js";
export { type SimulationReport, type SimulationRequest, simulate } from "../arena/play/simulate.js";
export { InputError } from "../core/errors.js";
export type { Game, GameTypes, Result, SeatOutcome, State } from "../core/game.js";
export { type Drawing, type DrawingStyle, draw } from "../core/notes/draw.js";
export type { LogLine } from "../core/notes/notes.js";
export { type Chance, createRandom, type Random, type Seed } from "../core/randomness/random.js";
export type { Replay } from "../core/replay.js";
