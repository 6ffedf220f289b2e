import type { VNode } from "preact";
import type { GameTypes } from "../../core/game.js";
import type { Session } from "../play/session.js";
import type { WebGame } from "./web-game.js";

/** A game with the screens that a human uses. */
export interface PlayableGame<T extends GameTypes = GameTypes> extends WebGame<T> {
  /** Turns a human's keys, clicks and touches into moves. */
  Play(props: { session: Session<T> }): VNode;
  /** Present if the player can draw boards. */
  Editor?(props: { webGame: WebGame }): VNode;
}
