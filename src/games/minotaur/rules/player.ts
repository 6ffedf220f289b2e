import { Player as AnyPlayer } from "../../../core/player.js";
import type { MinotaurTypes } from "./state.js";

/** The base class of a Minotaur's Maze bot. */
export abstract class Player extends AnyPlayer<MinotaurTypes> {}
