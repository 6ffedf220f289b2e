/** A simulation's results, for a person. */

import { marginOfMean } from "../../arena/measure/statistics.js";
import type { PlayerReport } from "../../arena/measure/tally.js";
import type { ThinkTime } from "../../arena/measure/think-times.js";
import type { SimulationReport } from "../../arena/play/simulate.js";
import { counted, percent } from "../../core/values/text.js";
import { alignColumns } from "./columns.js";
import { drawHistogram } from "./sim-histogram.js";

const HEADINGS = ["Bot", "Wins", "Draws", "Losses", "Win rate", "95% interval", "Score", "Turns"];

/** `notes` stand just above the verdict, which has the last word. */
export function formatSimulation(
  { games, seed, players, histogram, verdict }: SimulationReport,
  title: string,
  notes: readonly string[],
): string {
  const rows = players.map((player) => describePlayer(player, games));
  const table = alignColumns([HEADINGS, ...rows], HEADINGS.indexOf("Bot"));
  const paragraphs = [
    [`${title}: ${counted(games, "game")}, seed ${seed}`],
    [...table, "Score and turns are means per game; +/- is a 95% margin."],
    games > 1
      ? drawHistogram(
          histogram,
          players.map(({ name }) => name),
        )
      : [],
    notes,
    verdict ? [verdict] : [],
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

export function describeThinkTime(name: string, time: ThinkTime): string {
  const ms = (value: number): string => `${Number(value.toPrecision(2))} ms`;
  return `${name} thought ${ms(time.meanMs)} a turn, ${ms(time.longestMs)} at most, and prepared in ${ms(time.longestPreprocessingMs)} at most.`;
}

function describePlayer(player: PlayerReport, games: number): string[] {
  const { name, wins, draws, losses, winRate, interval, meanScore, turns } = player;
  const margin = games > 1 ? ` +/- ${marginOfMean(turns.sd, games).toFixed(1)}` : "";
  return [
    name,
    ...[wins, draws, losses].map(String),
    percent(winRate, 1),
    `${percent(interval[0], 1).slice(0, -1)}-${percent(interval[1], 1)}`,
    meanScore.toFixed(2),
    turns.mean.toFixed(1) + margin,
  ];
}
