/** Clocks, peers and the printing of results. */
import { execSync } from "node:child_process";

/** Of all this process's threads, the compiler's and the collector's included. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each is set against the one measured beside it, since a machine's speed drifts. */
export function medianRatio(values: readonly number[], others: readonly number[]): number {
  return median(values.map((value, round) => value / others[round]));
}

/** A peer's turns a CPU-second. Its last line of output is `{"turns": N, "seconds": S}`. */
export function peerRate(command: string): number {
  const output = execSync(command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const last = output.trim().split("\n").at(-1) ?? "";
  const { turns, seconds } = last.startsWith("{") ? JSON.parse(last) : { turns: 0, seconds: 0 };
  if (turns > 0 && seconds > 0) return turns / seconds;
  throw new Error(`${command} should end by printing {"turns": N, "seconds": S}, not: ${last}`);
}

export function spell(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function show(label: string, figure: string): void {
  console.log(`  ${label.padEnd(36)}${figure}`);
}

/** Says whether `value` meets its goal, and fails the run if it does not. */
export function against(value: number, bound: "at least" | "at most", goal: number): string {
  const met = bound === "at least" ? value >= goal : value <= goal;
  if (!met) process.exitCode = 1;
  return `(goal: ${bound} ${spell(goal)}, ${met ? "met" : "MISSED"})`;
}
