/** Puts a goal into words. It is apart from judge.ts, so that a page need not load the statistics. */
import { counted, percent } from "../../core/values/text.js";
import type { Criterion } from "./assessment.js";
import type { PlayedGoal } from "./judge.js";
import type { Threshold } from "./read-scheme.js";

/** Each of `groups` has the names of the opponents that sit in one game. */
export function criterionOf(goal: PlayedGoal, groups: readonly (readonly string[])[]): Criterion {
  const { name, points, sim, threshold, games, reference } = goal;
  const against = groups.map((group) => group.join(" and ")).join(", then ");
  const whom = against ? `against ${against}` : "alone";
  const played = `${counted(games, "game")} ${whom}`;
  const times = threshold.value === 1 ? "" : `${threshold.value} times `;
  const demand = {
    winRate: `Win ${threshold.value === 1 ? "all" : `at least ${percent(threshold.value)}`} of ${played}`,
    meanScore: `Score at least ${threshold.value} on average in ${played}`,
    turnsWithin: `In ${played}, finish every board that ${reference?.name} finishes. In total, use at most ${times}as many turns as it does`,
  }[threshold.measure];
  // The seed would let a student prepare for these very boards.
  const flags = sim.replace(/(^|\s)--seed[= ]\s*("[^"]*"|'[^']*'|\S+)/, "").trim();
  const partly =
    threshold.from === undefined ? "" : ` Points start at ${spelled(threshold, threshold.from)}.`;
  return { id: name, points, demand: `${demand}${flags && ` (${flags})`}.${partly}` };
}

function spelled({ measure }: Threshold, value: number): string {
  if (measure === "turnsWithin") return `a ratio of ${value}`;
  return measure === "winRate" ? percent(value) : String(value);
}
