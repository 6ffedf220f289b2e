import { Player as AnyPlayer } from "../../../core/player.js";
import type { MinesTypes } from "./state.js";

/** The base class of a Mines bot. */
export abstract class Player extends AnyPlayer<MinesTypes> {}
