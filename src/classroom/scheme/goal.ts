/** A goal that is ready to be played. */
import type { Rules } from "../../arena/fixtures/types.js";
import type { WrittenGoal } from "../../arena/scheme/read-scheme.js";
import type { BotPackage } from "../../bots/package.js";

export interface Contestant {
  readonly name: string;
  readonly source: BotPackage;
}

export interface Goal extends WrittenGoal {
  /** The scheme, as the teacher named it. */
  readonly scheme?: string;
  readonly rules: Rules;
  /** Against all its opponents together. */
  readonly games: number;
  readonly opponents: readonly Contestant[];
  /** As in a `Lineup`. */
  readonly groupSizes?: readonly number[];
  /** The bot whose turns are the measure. */
  readonly reference?: Contestant;
}
