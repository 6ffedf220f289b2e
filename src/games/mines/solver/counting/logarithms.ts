/** Counts of layouts soon pass the range of a float, so they are compared by their logarithms. */

/**
 * Weights are kept between this and about 1, so that one that is not 0 never rounds to 0: a cell is
 * called safe only if it is.
 */
export const TINY = 1e-70;

export function fromLog(log: number): number {
  return log > -Infinity ? Math.max(Math.exp(log), TINY) : 0;
}

export function logOfSum(first: number, second: number): number {
  return Math.max(first, second) + Math.log1p(Math.exp(-Math.abs(first - second)));
}

export function largest(values: readonly number[]): number {
  let top = -Infinity;
  for (const value of values) if (value > top) top = value;
  return top;
}

/** The logarithm of `n` choose k, for each k from `from` to `to`. */
export function logChooseRow(n: number, from: number, to: number): number[] {
  if (from > to) return [];
  const row = [logFactorial(n) - logFactorial(from) - logFactorial(n - from)];
  for (let k = from; k < to; k++) row.push(row[k - from] + Math.log((n - k) / (k + 1)));
  return row;
}

const LOG_FACTORIALS = [0];
for (let n = 1; n < 100; n++) LOG_FACTORIALS.push(LOG_FACTORIALS[n - 1] + Math.log(n));

/** Past the table, Stirling's series is as exact as a float. */
function logFactorial(n: number): number {
  if (n < LOG_FACTORIALS.length) return LOG_FACTORIALS[n];
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
