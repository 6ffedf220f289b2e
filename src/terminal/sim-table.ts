/** A simulation's results, for a person. */
import type { SimulationReport } from "../arena/simulate.js";
import { marginOfMean } from "../arena/statistics.js";
import type { PlayerReport } from "../arena/tally.js";
import { counted } from "../core/text.js";

const HEADINGS = ["Bot", "Wins", "Draws", "Losses", "Win rate", "95% interval", "Score", "Turns"];

export function formatSimulation(
  { games, seed, players }: SimulationReport,
  title: string,
): string {
  const table = alignColumns([HEADINGS, ...players.map((player) => describePlayer(player, games))]);
  const forfeits = players
    .filter((player) => player.forfeits > 0)
    .map(({ name, forfeits }) => `${name} forfeited ${counted(forfeits, "game")}.`);
  const legend = "Score and turns are means per game; +/- is a 95% margin.";
  return [
    `${title}: ${counted(games, "game")}, seed ${seed}`,
    "",
    ...table,
    "",
    ...forfeits,
    legend,
    "",
  ].join("\n");
}

function describePlayer(player: PlayerReport, games: number): string[] {
  const { name, wins, draws, losses, winRate, interval, meanScore, turns } = player;
  const margin = games > 1 ? ` +/- ${marginOfMean(turns.sd, games).toFixed(1)}` : "";
  return [
    name,
    ...[wins, draws, losses].map(String),
    `${percent(winRate)}%`,
    `${interval.map(percent).join("-")}%`,
    meanScore.toFixed(2),
    turns.mean.toFixed(1) + margin,
  ];
}

function percent(share: number): string {
  return (share * 100).toFixed(1);
}

/** Names to the left, numbers to the right. */
function alignColumns(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]),
      )
      .join("  "),
  );
}
