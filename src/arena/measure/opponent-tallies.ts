import type { RoundRecord } from "../play/records.js";
import { groupsOf, placeRound } from "../play/rounds.js";
import { type BatchPlan, BatchTally, type SimulationReport } from "./batch-tally.js";

export interface OpponentReport extends Omit<SimulationReport, "game" | "seed" | "histogram"> {
  /** Opponents that sit in one game are joined by "+". */
  readonly name: string;
}

/** A report for each opponent, or group of them, just as a batch against it alone would give. */
export class OpponentTallies {
  readonly #plan: BatchPlan;
  readonly #tallies: readonly { name: string; tally: BatchTally }[];

  /** `plan.games` is the number against each. */
  constructor(plan: BatchPlan) {
    this.#plan = plan;
    this.#tallies = groupsOf(plan.lineup).map((opponents) => ({
      name: opponents.map(({ name }) => name).join("+"),
      tally: new BatchTally({ ...plan, lineup: { bots: plan.lineup.bots, opponents } }),
    }));
  }

  add({ round, records }: RoundRecord): void {
    const { group, roundInGroup } = placeRound(this.#plan.lineup, round);
    this.#tallies[group].tally.add({ round: roundInGroup, records });
  }

  report(): OpponentReport[] {
    return this.#tallies.map(({ name, tally }) => {
      const { games, players, comparisons, verdict } = tally.report();
      return { name, games, players, comparisons, verdict };
    });
  }
}
