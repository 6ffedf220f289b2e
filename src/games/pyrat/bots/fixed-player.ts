import type { Action } from "../rules/actions.js";
import { Player, type PlayerSkin } from "../rules/player.js";

/** Plays a list of actions, one each time that it is asked, and fails when the list runs out. */
export class FixedPlayer extends Player {
  private readonly actions: readonly Action[];
  private played = 0;

  constructor(actions: readonly Action[], name?: string, skin?: PlayerSkin) {
    super(name, skin);
    this.actions = [...actions];
  }

  turn(): Action {
    if (this.played === this.actions.length) throw new Error("The list of actions has run out");
    return this.actions[this.played++];
  }
}
