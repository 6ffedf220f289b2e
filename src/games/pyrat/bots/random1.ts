import { ACTIONS, type Action } from "../rules/actions.js";
import { Player } from "../rules/player.js";

/** Picks any of the five actions, so it often stands still or walks into a wall. */
export class Random1 extends Player {
  turn(): Action {
    return this.findNextAction();
  }

  findNextAction(): Action {
    return this.random.choice(ACTIONS);
  }
}
