/** Figures as the app words them. */

/** A chance. Only what is certain reads 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const step = 10 ** -decimals;
  return `${Math.min(Math.max(chance * 100, step), 100 - step).toFixed(decimals)}%`;
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(3)} s`;
}
