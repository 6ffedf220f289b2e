/** Starts each bot once, before any game. */
import pMap from "p-map";
import type { Rules } from "../arena/fixtures/types.js";
import type { Submission } from "../bots/submission.js";
import { counted } from "../core/values/text.js";
import type { Runner } from "./runner.js";

export interface Checker {
  readonly runner: Runner;
  /** How many bots or games are under way at once. */
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly watcher: { say(text: string): void };
}

/** By name, why each bot that cannot play cannot. */
export async function findProblems(
  { runner, jobs, signal, watcher }: Checker,
  rules: Rules,
  bots: readonly Submission[],
): Promise<Map<string, string>> {
  if (bots.length > 0) watcher.say(`Checking ${counted(bots.length, "bot")}...`);
  const problems = new Map<string, string>();
  const check = async ({ name, source, problem }: Submission): Promise<void> => {
    const found = problem ?? (source && (await runner.check(rules, source)));
    if (typeof found === "string") problems.set(name, found);
  };
  await pMap(bots, check, { concurrency: jobs, signal });
  return problems;
}
