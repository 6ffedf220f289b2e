/** How many of a bot's losses were bad play, in a game whose solver can tell. */
import type { LossCause } from "../../catalogue/review.js";
import type { SeatRecord } from "../play/records.js";

/** Judging a loss takes longer than a quick bot's whole game, so a batch judges only its first. */
const LOSSES_JUDGED = 200;

/** The search for a bot's worst games needs a verdict on each. */
export function lossesToJudge(worstCount: number): number {
  return worstCount > 0 ? Infinity : LOSSES_JUDGED;
}

/** How many were judged, from the batch's first, and how many of those had each cause. */
export type LossReport = Record<"judged" | LossCause, number>;

export class LossTally {
  readonly #most: number;
  readonly #counts: LossReport = { judged: 0, avoidable: 0, risky: 0, unlucky: 0 };

  constructor(most: number) {
    this.#most = most;
  }

  /** Each worker judges its own first losses. Only the batch's count, so any `--jobs` agree. */
  add({ lossCause }: SeatRecord): void {
    if (!lossCause || this.#counts.judged >= this.#most) return;
    this.#counts.judged++;
    this.#counts[lossCause]++;
  }

  report(): LossReport {
    return { ...this.#counts };
  }
}

export function describeLosses(
  { name, losses }: { name: string; losses: number },
  { judged, avoidable, risky, unlucky }: LossReport,
): string[] {
  if (judged === 0) return [];
  const which = judged < losses ? `first ${judged} losses` : "losses";
  return [
    `${name}'s ${which}: ${avoidable} avoidable with no guess, ${risky} on a guess riskier than the safest, ${unlucky} bad luck.`,
  ];
}
