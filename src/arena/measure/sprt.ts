/**
 * Wald's sequential probability ratio test, in the generalised form that chess engines are tested
 * with (Van den Bergh's normal approximation), on the logistic Elo scale.
 */
import { RunningMean } from "./statistics.js";

/** How often each of the tests may come to the wrong answer. */
const ERROR_RATE = 0.05;
const LLR_BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

/** A lead of `low` Elo counts as none, and one of `high` as real. */
export type EloBounds = readonly [low: number, high: number];
export const DEFAULT_ELO_BOUNDS: EloBounds = [0, 20];

export interface SprtReport {
  readonly model: "logistic Elo";
  readonly bounds: EloBounds;
  readonly boards: number;
  /** The first bot's lead. */
  readonly elo: number;
  /** The log-likelihood ratio for the bot that is ahead, and where the test stops: at plus or minus. */
  readonly llr: number;
  readonly llrBound: number;
  /** Null while the answer is not known. */
  readonly outcome: "first" | "second" | "neither" | null;
}

/** Two tests at once, one for each bot's being the better. Only the leader's can be undecided. */
export class Sprt {
  readonly #bounds: EloBounds;
  readonly #shares = new RunningMean();

  constructor(bounds: EloBounds) {
    this.#bounds = bounds;
  }

  /** The first bot's share of one board, from 0 to 1. */
  add(share: number): void {
    this.#shares.add(share);
  }

  get outcome(): SprtReport["outcome"] {
    const llr = this.#llr();
    if (llr >= LLR_BOUND) return this.#shares.mean > 0.5 ? "first" : "second";
    return llr <= -LLR_BOUND ? "neither" : null;
  }

  report(): SprtReport {
    const { count, total } = this.#shares;
    // One imagined draw keeps the figure finite for a bot that won everything.
    const share = (total + 0.5) / (count + 1);
    return {
      model: "logistic Elo",
      bounds: this.#bounds,
      boards: count,
      elo: 400 * Math.log10(share / (1 - share)),
      llr: this.#llr(),
      llrBound: LLR_BOUND,
      outcome: this.outcome,
    };
  }

  #llr(): number {
    const { count, mean } = this.#shares;
    const [low, high] = this.#bounds.map(expectedShare);
    const leader = Math.max(mean, 1 - mean);
    return (
      (count * (high - low) * (2 * leader - low - high)) / (2 * this.#shares.cautiousVariance(1))
    );
  }
}

function expectedShare(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}
