/** `gridarena`: run games and batches from code. What is exported here is promised. */

export type { PlayerReport } from "../arena/batch/tally.js";
export type { Bot } from "../arena/lineup.js";
export { type GameReport, type GameRequest, playGame } from "../arena/play-game.js";
export { type VerifiedReplay, verifyReplay } from "../arena/replays.js";
export { type SimulationReport, type SimulationRequest, simulate } from "../arena/simulate.js";
export { InputError } from "../core/errors.js";
export type { Game, GameTypes, Result, SeatOutcome, State } from "../core/game.js";
export { type Chance, createRandom, type Random, type Seed } from "../core/random.js";
export type { Replay } from "../core/replay.js";
