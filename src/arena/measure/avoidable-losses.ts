/** How many of a bot's losses were bad play, in a game whose solver can tell. */
import { percent } from "../../core/values/text.js";
import type { SeatRecord } from "../play/records.js";

/** Judging a loss takes longer than a quick bot's whole game, so a batch judges only its first. */
const LOSSES_JUDGED = 200;

/** The search for a bot's worst games needs a verdict on each. */
export function lossesToJudge(worstCount: number): number {
  return worstCount > 0 ? Infinity : LOSSES_JUDGED;
}

export interface AvoidableLosses {
  /** Counted from the batch's first loss. */
  readonly judged: number;
  readonly avoidable: number;
}

export class LossTally {
  readonly #most: number;
  #judged = 0;
  #avoidable = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** Each worker judges its own first losses. Only the batch's count, so any `--jobs` agree. */
  add({ avoidable }: SeatRecord): void {
    if (avoidable === undefined || this.#judged >= this.#most) return;
    this.#judged++;
    if (avoidable) this.#avoidable++;
  }

  report(): AvoidableLosses {
    return { judged: this.#judged, avoidable: this.#avoidable };
  }
}

export function describeLosses(
  { name, losses }: { name: string; losses: number },
  { judged, avoidable }: AvoidableLosses,
): string[] {
  if (judged === 0) return [];
  const which = `${judged < losses ? "first " : ""}${judged} ${judged === 1 ? "loss" : "losses"}`;
  const share = percent(avoidable / judged, 0);
  return [
    `${name}: ${avoidable} of its ${which} could have been avoided (${share}); the rest were bad luck.`,
  ];
}
