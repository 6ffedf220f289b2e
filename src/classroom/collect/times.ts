/** Tells which of two versions is the later. */

/** Files that were copied or zipped together differ by less. */
const SAME_TIME_MS = 60_000;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** The first pair that clearly differs decides. A time that is not known is NaN. */
export function compareTimes(a: readonly number[], b: readonly number[]): number {
  return a.map((time, at) => time - b[at]).find((gap) => Math.abs(gap) >= SAME_TIME_MS) ?? 0;
}

/** Reads `2026-09-14-10-22-31`, `Sep 14, 2026 905 PM`, or the number of an attempt. */
export function timeOf(date = ""): number {
  // Any two dates that differ must count as different, so a second counts as a minute.
  const spread = (milliseconds: number): number => (milliseconds / 1000) * SAME_TIME_MS;
  if (/^\d+$/.test(date)) return Number(date) * SAME_TIME_MS;
  if (/^\d{4}\D\d\d?\D\d/.test(date)) {
    const [year, month, ...rest] = (date.match(/\d+/g) ?? []).map(Number);
    return spread(Date.UTC(year, month - 1, ...rest));
  }
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  const [, day, year, hour, minute, half] =
    /(\d+)\D+(\d{4}) (\d\d?)\D?(\d\d) ?([ap])?/i.exec(date) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return month < 0
    ? NaN
    : spread(Date.UTC(Number(year), month, Number(day), hours, Number(minute)));
}
