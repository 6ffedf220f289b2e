import type { Deal } from "../arena/play/deal.js";
import type { Table } from "../arena/play/table.js";

/** A way to host a batch's bots: together, or apart. */
export interface Host {
  /** `botNumbers` has, for each seat, the bot's place in the roster. */
  play(deal: Deal, botNumbers: readonly number[]): Promise<Table>;
  /** Gives the bots their time to exit. */
  close?(): Promise<void>;
}
