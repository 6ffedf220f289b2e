import type { Deal } from "../play/deal.js";
import type { LiveGame } from "../play/live-game.js";

export type PlayedGame = Pick<LiveGame, "match" | "log" | "faults">;

/** A way to host a batch's bots: together, or apart. */
export interface Host {
  /** `botNumbers` has, for each seat, the bot's place in the roster. */
  play(deal: Deal, botNumbers: readonly number[]): Promise<PlayedGame>;
}
