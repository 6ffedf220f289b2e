/** A tournament's results, for a person. */

import { printable } from "../../core/values/text.js";
import {
  legendOf,
  type Report,
  summaryOf,
  type TieReport,
  titleOf,
} from "../../tournament/report.js";
import type { Standing } from "../../tournament/standings.js";
import { alignColumns } from "./columns.js";

const HEADINGS = [
  "#",
  "Bot",
  "Rating",
  "95% interval",
  "Won",
  "Drawn",
  "Lost",
  "Forfeits",
  "Missed",
  "Turns",
];

export function formatReport(report: Report): string {
  const parts = [
    [`${titleOf(report)}: ${summaryOf(report)}`],
    standingsTable(report.standings),
    report.pools.map(
      ({ name, table }) => `${name}: ${table.map((bot) => `${bot.name} ${bot.points}`).join(", ")}`,
    ),
    report.knockout.flatMap(({ name, ties }) => [
      `${name}:`,
      ...ties.map((tie) => `  ${describeTie(tie)}`),
    ]),
    [
      ...report.rejected.map(
        ({ name, problem }) => `${name} does not start: ${problem.split("\n")[0]}`,
      ),
      ...report.withdrawn.map((name) => `${name} is withdrawn, and its games do not count.`),
    ],
    [
      legendOf(report),
      `${report.format === "solo" ? "" : "Missed counts the turns on which a bot was late. "}Turns is the mean length of its games.`,
    ],
  ];
  const paragraphs = parts
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join("\n"));
  return `${paragraphs.join("\n\n")}\n`;
}

export function standingsTable(standings: readonly Standing[]): string[] {
  const rows = standings.map((bot) =>
    [
      ...[bot.rank, printable(bot.name), Math.round(bot.rating)],
      bot.interval.map(Math.round).join(" to "),
      ...[bot.wins, bot.draws, bot.losses, bot.forfeits, bot.misses, bot.meanTurns.toFixed(1)],
    ].map(String),
  );
  // In many scripts, the columns that a name takes on the screen are not its length.
  return alignColumns([HEADINGS, ...rows], HEADINGS.indexOf("Bot"));
}

function describeTie({ bots, wins, winner }: TieReport): string {
  const names = bots.map((name) => name ?? "?");
  if (bots.length === 1) return `${names[0]} has a bye`;
  if (!wins) return names.join(" v ");
  if (winner === null) return `${names.join(" v ")}, ${wins.join("-")} so far`;
  const side = bots.indexOf(winner);
  const how = wins[0] === wins[1] ? ", on the tie-break" : "";
  return `${winner} beat ${names[1 - side]} ${wins[side]}-${wins[1 - side]}${how}`;
}
