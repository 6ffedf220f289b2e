/** A simulation's results, for a person. */

import type { OpponentReport } from "../../arena/measure/opponent-tallies.js";
import { marginOfMean } from "../../arena/measure/statistics.js";
import type { PlayerReport } from "../../arena/measure/tally.js";
import type { ThinkTime } from "../../arena/measure/think-times.js";
import type { SampledTurns, TurnUseReport } from "../../arena/measure/turn-use.js";
import type { SimulationReport } from "../../arena/play/simulate.js";
import { TURN_USES } from "../../catalogue/story.js";
import { counted, percent } from "../../core/values/text.js";
import { alignColumns } from "./columns.js";
import { drawHistogram } from "./sim-histogram.js";

const HEADINGS = ["Bot", "Wins", "Draws", "Losses", "Win rate", "95% interval", "Score", "Turns"];
const TURN_HEADINGS = ["Turns spent on", "Cheese it ate", "Lost races", "Mud", "Mistakes", "Other"];

/** `notes` are paragraphs. They stand just above the verdict, which has the last word. */
export function formatSimulation(
  { games, seed, players, histogram, verdict }: SimulationReport,
  title: string,
  notes: readonly (readonly string[])[],
): string {
  const paragraphs = [
    [`${title}: ${counted(games, "game")}, seed ${seed}`],
    [...tableOf(players, games), "Score and turns are means per game; +/- is a 95% margin."],
    games > 1
      ? drawHistogram(
          histogram,
          players.map(({ name }) => name),
        )
      : [],
    ...notes,
    verdict ? [verdict] : [],
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

/** A short report on each opponent, to stand above the total. */
export function formatOpponents(title: string, opponents: readonly OpponentReport[]): string {
  const reports = opponents.map(({ name, games, players, verdict }) => [
    `${title} against ${name}: ${counted(games, "game")}`,
    ...tableOf(players, games),
    ...(verdict ? [verdict] : []),
  ]);
  return reports.map((lines) => `${lines.join("\n")}\n\n`).join("");
}

/** Each bot's share of turns for each use, and under it that of its opponents. */
export function formatTurnUse(
  players: readonly PlayerReport[],
  reports: readonly TurnUseReport[],
  opponents: readonly string[],
): string[] {
  const row = (name: string, turns?: SampledTurns): string[][] => {
    const total = TURN_USES.reduce((sum, use) => sum + (turns?.[use] ?? 0), 0);
    return turns && total > 0
      ? [[name, ...TURN_USES.map((use) => percent(turns[use] / total, 0))]]
      : [];
  };
  const against = opponents.length > 1 ? "its opponents" : opponents[0];
  const rows = reports.flatMap(({ turnUse, opponentsTurnUse }, bot) => [
    ...row(players[bot].name, turnUse),
    ...row(`  ${against}`, opponentsTurnUse),
  ]);
  if (rows.length === 0) return [];
  const games = Math.max(...reports.map(({ turnUse }) => turnUse.games));
  return [
    ...alignColumns([TURN_HEADINGS, ...rows], 0),
    `This table is from a sample of ${counted(games, "game")}.`,
  ];
}

function tableOf(players: readonly PlayerReport[], games: number): string[] {
  const rows = players.map((player) => describePlayer(player, games));
  return alignColumns([HEADINGS, ...rows], HEADINGS.indexOf("Bot"));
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
