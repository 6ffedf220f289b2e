/** What a batch has shown, in plain words. */
import { counted } from "../../core/text.js";
import type { Interval } from "../statistics.js";
import { type Comparison, MIN_BOARDS } from "./comparison.js";
import type { SprtReport } from "./sprt.js";

export function describeComparison(comparison: Comparison): string {
  const { bots, better, interval, boards, difference } = comparison;
  const both = `${bots[0]} and ${bots[1]}`;
  if (!interval) {
    return `No verdict on ${both}: it takes at least ${MIN_BOARDS} boards. Play more games.`;
  }
  const firstLeads = comparison.measure === "points" ? difference >= 0 : difference <= 0;
  const [leader, other] = firstLeads ? bots : [bots[1], bots[0]];
  const lead = describeLead(comparison, firstLeads, interval);
  return better
    ? `${leader} is better than ${other}: it ${lead}.`
    : `No clear difference between ${both} on ${counted(boards, "board")}: ${leader} ${lead}. More games may tell.`;
}

function describeLead(
  { measure, means, difference }: Comparison,
  firstLeads: boolean,
  [low, high]: Interval,
): string {
  const [leader, other] = firstLeads ? means : [means[1], means[0]];
  const lead = Math.abs(difference);
  const ends = difference < 0 ? [-high, -low] : [low, high];
  const spell = (value: number): string => (measure === "points" ? 100 * value : value).toFixed(1);
  const interval = `95% interval ${ends.map(spell).join(" to ")}`;
  return measure === "points"
    ? `scores ${spell(leader)}% against ${spell(other)}%, a lead of ${spell(lead)} points (${interval})`
    : `finishes in ${spell(leader)} turns against ${spell(other)}, which is ${spell(lead)} fewer (${interval})`;
}

export function describeSprt(
  report: SprtReport,
  [first, second]: readonly [string, string],
): string {
  const { model, bounds, boards, elo, llr, llrBound, outcome } = report;
  const answers = {
    first: `${first} is better than ${second}`,
    second: `${second} is better than ${first}`,
    neither: `Neither ${first} nor ${second} is ${bounds[1]} Elo better than the other`,
    unknown: `No verdict on ${first} and ${second} yet; allow more games`,
  };
  const figures = [
    `SPRT, ${model} bounds ${bounds[0]} and ${bounds[1]}`,
    counted(boards, "board"),
    `${first} ${elo < 0 ? "" : "+"}${elo.toFixed(1)} Elo`,
    `log-likelihood ratio ${llr.toFixed(2)} of +/-${llrBound.toFixed(2)}`,
  ];
  return `${answers[outcome ?? "unknown"]} (${figures.join("; ")}).`;
}
