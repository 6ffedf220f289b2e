export const CONFIDENCE = 0.95;
/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z_95 = 1.959963984540054;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a rate. Unlike "rate ± error", it stays honest near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const center = (successes + squared / 2) / (trials + squared);
  const spread = (successes * (trials - successes)) / trials + squared / 4;
  const margin = (Z_95 * Math.sqrt(spread)) / (trials + squared);
  return [successes === 0 ? 0 : center - margin, successes === trials ? 1 : center + margin];
}

/** Half the width of the 95% interval for a mean, by the normal approximation. */
export function marginOfMean(sd: number, count: number): number {
  return (Z_95 * sd) / Math.sqrt(count);
}

/** Mean and spread in constant memory, by Welford's method. */
export class RunningMean {
  count = 0;
  total = 0;
  #squares = 0;

  add(value: number): void {
    const before = this.mean;
    this.count++;
    this.total += value;
    this.#squares += (value - before) * (value - this.mean);
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.total / this.count;
  }

  /** The sample's standard deviation. */
  get sd(): number {
    return this.count < 2 ? 0 : Math.sqrt(this.#squares / (this.count - 1));
  }

  /**
   * The variance of values that lie in a range of this width, as if one more had been seen at each
   * end. A run of equal values would otherwise claim no spread at all, and so certainty.
   */
  cautiousVariance(width: number): number {
    return (this.#squares + width ** 2 / 2) / (this.count + 1);
  }
}
