/** A goal that is ready to be played. */
import type { Rules } from "../../arena/fixtures/types.js";
import type { WrittenGoal } from "../../arena/scheme/read-scheme.js";
import type { Parcel } from "../../bots/parcel.js";

export interface Contestant {
  readonly name: string;
  readonly parcel: Parcel;
}

export interface Goal extends WrittenGoal {
  /** The scheme, as the teacher named it. */
  readonly scheme?: string;
  readonly rules: Rules;
  readonly games: number;
  readonly rivals: readonly Contestant[];
  /** The bot whose turns are the measure. */
  readonly reference?: Contestant;
}
