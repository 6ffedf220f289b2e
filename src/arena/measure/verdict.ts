/** What a batch has shown, in plain words. */
import { counted, rounded } from "../../core/values/text.js";
import { type Comparison, leaderOf, MIN_BOARDS } from "./comparison.js";
import type { SprtReport } from "./sprt.js";
import { CONFIDENCE, type Interval } from "./statistics.js";

export function describeComparison(comparison: Comparison): string {
  const { bots, better, interval, boards, measure, points } = comparison;
  const both = `${bots[0]} and ${bots[1]}`;
  if (!interval) {
    return `No verdict on ${both}: it takes at least ${MIN_BOARDS} boards. Play more games.`;
  }
  const ahead = leaderOf(comparison);
  const [leader, other] = [bots[ahead], bots[1 - ahead]];
  const lead = describeLead(comparison, interval);
  const someUnfinished = measure === "turns" && Math.max(...points) > boards;
  const where = counted(boards, "board") + (someUnfinished ? " that both finished" : "");
  if (better)
    return `${leader} is better than ${other}: ${someUnfinished ? `on the ${where}, ` : ""}it ${lead}.`;
  const caveat = measure === "turns" ? finishedFewer(comparison, ahead) : undefined;
  return caveat
    ? `No clear winner. On the ${where}, ${leader} ${lead}. ${caveat}`
    : `No clear difference between ${both} on ${where}: ${leader} ${lead}. More games may tell.`;
}

/** Speed on the boards that a bot finishes must not hide the ones that it does not. */
function finishedFewer({ bots, points }: Comparison, bot: number): string | undefined {
  if (points[bot] >= points[1 - bot]) return undefined;
  return `But ${bots[bot]} finished only ${counted(points[bot], "board")}, and ${bots[1 - bot]} finished ${points[1 - bot]}.`;
}

function describeLead(comparison: Comparison, [low, high]: Interval): string {
  const { measure, means, difference, confidence = CONFIDENCE } = comparison;
  const [leader, other] = leaderOf(comparison) === 0 ? means : [means[1], means[0]];
  const lead = Math.abs(difference);
  const ends = difference < 0 ? [-high, -low] : [low, high];
  const spell = (value: number): string => (measure === "points" ? 100 * value : value).toFixed(1);
  const interval = `${rounded(100 * confidence)}% interval ${ends.map(spell).join(" to ")}`;
  return measure === "points"
    ? `earns ${spell(leader)}% of the points against ${spell(other)}%, a lead of ${spell(lead)} (${interval})`
    : `finishes in ${spell(leader)} turns against ${spell(other)}, which is ${spell(lead)} fewer (${interval})`;
}

export function describeSprt(report: SprtReport, comparison: Comparison): string {
  const [first, second] = comparison.bots;
  const { model, bounds, boards, elo, llr, llrBound, outcome } = report;
  const named = outcome === "first" || outcome === "second";
  const caveat = named ? finishedFewer(comparison, outcome === "first" ? 0 : 1) : undefined;
  const beats = caveat ? "is quicker on most boards than" : "is better than";
  const answers = {
    first: `${first} ${beats} ${second}`,
    second: `${second} ${beats} ${first}`,
    neither: `Neither ${first} nor ${second} is ${bounds[1]} Elo better than the other`,
    unknown: `No verdict on ${first} and ${second} yet; allow more games`,
  };
  const figures = [
    `SPRT, ${model} bounds ${bounds[0]} and ${bounds[1]}`,
    counted(boards, "board"),
    `${first} ${elo < 0 ? "" : "+"}${elo.toFixed(1)} Elo`,
    `log-likelihood ratio ${llr.toFixed(2)} of +/-${llrBound.toFixed(2)}`,
  ];
  return `${answers[outcome ?? "unknown"]} (${figures.join("; ")}).${caveat ? ` ${caveat}` : ""}`;
}
