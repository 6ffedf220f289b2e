/** The figures that `postprocessing` receives. */
import type { Conduct } from "../../../core/game.js";
import type { Action } from "./actions.js";
import type { Rat } from "./rat.js";

/** Each turn counts once: `wall` for a blocked move, and `mud` for each turn in mud after the first. */
export type ActionCounts = Record<Action | "wall" | "mud" | "miss" | "error", number>;

export interface PlayerStats {
  readonly score: number;
  readonly team: string;
  /** Seconds. Null, and an empty list, where thinking was not timed. */
  readonly preprocessingDuration: number | null;
  readonly turnDurations: readonly number[];
  readonly actions: ActionCounts;
}

export interface Stats {
  readonly turns: number;
  readonly players: Record<string, PlayerStats>;
}

export function playerStats(
  rat: Rat,
  score: number,
  turns: number,
  conduct?: Conduct,
): PlayerStats {
  const actions: ActionCounts = Object.assign(rat.counts(), { miss: 0, error: 0 });
  for (const { turn, cause } of conduct?.misses ?? []) {
    actions[cause === "late" ? "miss" : "error"]++;
    // The rules saw that turn as standing still.
    if (turn > 0 && turn <= turns) actions.nothing--;
  }
  return {
    score,
    team: rat.team,
    preprocessingDuration: conduct?.preprocessingDuration ?? null,
    turnDurations: [...(conduct?.turnDurations ?? [])],
    actions,
  };
}
