/** One bot: its figures, its forfeits, and a link to each of its games. */
import type { VNode } from "preact";
import { counted, printable } from "../../../core/values/text.js";
import { resultOf } from "../formats/series.js";
import { titleOf } from "../report.js";
import { countResults, type Standing } from "../standings.js";
import type { GameRecord, StoredGame } from "../types.js";
import { type Content, numberCells, printout, renderPage, section, table, tag } from "./html.js";
import { chipRow, formatLog, gameChip, type Site } from "./site.js";

const ROOT = "../";
const LAST_LINES = 12;
const LONGEST_LINE = 300;
const MOST_EXAMPLES = 20;

type RecordReader = (game: StoredGame) => GameRecord;

export function botPage(site: Site, bot: Standing, readRecord: RecordReader): string {
  const { report } = site;
  const page = {
    title: `${bot.name} - ${titleOf(report)}`,
    root: ROOT,
    above: tag("a", { href: `${ROOT}index.html` }, `← ${titleOf(report)}`),
    heading: tag("bdi", {}, bot.name),
    summary: `Rank ${bot.rank} of ${report.standings.length}, after ${counted(bot.games, "game")}`,
  };
  return renderPage(
    page,
    figures(bot),
    bot.forfeits > 0 && forfeitsSection(site, bot.name, readRecord),
    gamesSection(site, bot.name),
  );
}

function figures(bot: Standing): VNode {
  const facts = {
    Rating: Math.round(bot.rating),
    "95% interval": bot.interval.map(Math.round).join("–"),
    "Won, drawn, lost": `${bot.wins}–${bot.draws}–${bot.losses}`,
    Forfeits: bot.forfeits,
    "Missed turns": bot.misses,
    "Mean score": bot.meanScore.toFixed(2),
  };
  const items = Object.entries(facts).map(([name, value]) =>
    tag("div", {}, tag("dt", {}, name), tag("dd", {}, value)),
  );
  return tag("dl.facts", {}, items);
}

/** One card for each reason, since a bot mostly fails in the same way every time. */
function forfeitsSection(site: Site, name: string, readRecord: RecordReader): VNode {
  const byReason = new Map<string, StoredGame[]>();
  for (const game of site.gamesOf(name)) {
    const reason = resultOf(game, name).forfeit?.reason;
    if (reason !== undefined && !byReason.get(reason)?.push(game)) byReason.set(reason, [game]);
  }
  const cards = [...byReason]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, games], index) =>
      tag(
        "article.incident",
        {},
        tag("h3", {}, printable(reason)),
        tag(
          "p.aside",
          {},
          `${counted(games.length, "game")}; in the first, on turn ${resultOf(games[0], name).forfeit?.turn}`,
        ),
        index < MOST_EXAMPLES &&
          lastWords(readRecord(games[0]), games[0].seats.indexOf(name), reason),
        chipRow(games.map((game) => gameChip(ROOT, game, name))),
      ),
    );
  return section("forfeits", "Forfeits", "Each letter opens a game, with its whole log.", cards);
}

function lastWords({ log, errors }: GameRecord, seat: number, reason: string): Content {
  const error = errors[seat];
  const lines = log
    .filter((line) => line.seat === seat)
    .slice(-LAST_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, LONGEST_LINE) }));
  return [
    error && error !== reason && printout(error),
    lines.length > 0 && [
      tag("p.aside", {}, "The end of its log, by turn:"),
      printout(formatLog(lines)),
    ],
  ];
}

function gamesSection(site: Site, name: string): VNode {
  const chips = (games: readonly StoredGame[]): VNode =>
    chipRow(games.map((game) => gameChip(ROOT, game, name)));
  const note =
    "W is a win, D a draw, L a loss and F a forfeit. Each letter opens the game's replay and logs.";
  if (site.report.format === "solo")
    return section("games", "Games", note, chips(site.gamesOf(name)));

  const byOpponent = site.gamesByOpponent(name);
  const rows = site.report.standings.map(({ name: opponent, rating }) => {
    const games = byOpponent.get(opponent);
    if (!games) return undefined;
    const { win, draw, loss } = countResults(name, games);
    return tag(
      "tr",
      { id: site.rowId(opponent) },
      tag("th", { scope: "row" }, site.botLink(ROOT, opponent)),
      numberCells("td", [Math.round(rating), win, draw, loss]),
      tag("td.wide", {}, chips(games)),
    );
  });
  const headings = [
    tag("th", {}, "Opponent"),
    numberCells("th", ["Its rating", "Won", "Drawn", "Lost"]),
    tag("th", {}, "Games"),
  ];
  return section("games", "Games", note, table("opponents", "Games", headings, rows));
}
