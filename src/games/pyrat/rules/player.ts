import { Player as AnyPlayer } from "../../../core/player.js";
import type { PyRatTypes } from "./state.js";

export const PlayerSkin = { RAT: "rat", PYTHON: "python", GHOST: "ghost", MARIO: "mario" } as const;
export type PlayerSkin = (typeof PlayerSkin)[keyof typeof PlayerSkin];

/** The base class of a PyRat bot. `turn` is not called while the bot is in mud. */
export abstract class Player extends AnyPlayer<PyRatTypes> {
  /** Has no effect on play. */
  readonly skin: PlayerSkin;

  constructor(name?: string, skin: PlayerSkin = PlayerSkin.RAT) {
    super(name);
    this.skin = skin;
  }

  getSkin(): PlayerSkin {
    return this.skin;
  }
}
