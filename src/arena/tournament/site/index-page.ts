/** The front page: the standings, and all that compares the bots. */
import type { VNode } from "preact";
import { rounded } from "../../../core/values/text.js";
import { legendOf, summaryOf, titleOf } from "../report.js";
import { countResults, type Standing } from "../standings.js";
import type { StoredGame } from "../types.js";
import { knockoutSection, poolsSection } from "./bracket.js";
import { type Content, numberCells, printout, renderPage, section, table, tag } from "./html.js";
import type { Site } from "./site.js";

const PLACES = ["First", "Second", "Third"];
const MOST_ON_PODIUM = 5;
const SHADES = 4;

export function indexPage(site: Site): string {
  const { report } = site;
  const title = titleOf(report);
  return renderPage(
    { title, root: "", above: "gridarena", heading: title, summary: summaryOf(report) },
    report.remaining === 0 && podium(site),
    report.knockout.length > 0 && knockoutSection(site),
    standingsSection(site),
    report.pools.length > 0 && poolsSection(site),
    report.format !== "solo" && gridSection(site),
    absentSection(site),
  );
}

/** All who share a place are shown, or if they are too many, nobody. */
function podium(site: Site): Content {
  const placed = site.report.standings.filter(({ rank }) => rank <= PLACES.length);
  if (placed.length > MOST_ON_PODIUM) return undefined;
  const steps = placed.map((bot) =>
    tag(
      `li.place-${bot.rank}`,
      {},
      tag("span.place", {}, PLACES[bot.rank - 1]),
      site.botLink("", bot.name),
      tag("span.aside", {}, `Rated ${Math.round(bot.rating)}, won ${bot.wins} of ${bot.games}`),
    ),
  );
  return tag("ol.podium", { "aria-label": "The first places" }, steps);
}

function standingsSection(site: Site): VNode {
  const { report } = site;
  const ends = report.standings.flatMap(({ interval }) => interval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const percent = (rating: number): string =>
    `${rounded((100 * (rating - least)) / (most - least))}%`;
  const plot = ({ rating, interval: [low, high] }: Standing): VNode =>
    tag("div.plot", {
      style: `--low:${percent(low)};--at:${percent(rating)};--high:${percent(high)}`,
    });

  const headings = [
    tag("th.number", {}, "Rank"),
    tag("th", {}, "Bot"),
    tag("th.number", {}, "Rating"),
    tag("th", { colspan: 2 }, "95% interval"),
    numberCells("th", ["Won", "Drawn", "Lost", "Forfeits", "Missed turns", "Mean score"]),
  ];
  const rows = report.standings.map((bot) =>
    tag(
      "tr",
      {},
      tag("td.number.quiet", {}, bot.rank),
      tag("th", { scope: "row" }, site.botLink("", bot.name)),
      tag("td.number.rating", {}, Math.round(bot.rating)),
      tag("td.quiet.range", {}, bot.interval.map(Math.round).join("–")),
      tag("td.wide", {}, plot(bot)),
      numberCells("td", [bot.wins, bot.draws, bot.losses]),
      tag(
        "td.number",
        {},
        bot.forfeits > 0
          ? tag("a.trouble", { href: `${site.botPath(bot.name)}#forfeits` }, bot.forfeits)
          : tag("span.quiet", {}, 0),
      ),
      tag(bot.misses > 0 ? "td.number" : "td.number.quiet", {}, bot.misses),
      tag("td.number", {}, bot.meanScore.toFixed(2)),
    ),
  );
  const order =
    report.knockout.length > 0
      ? "Bots are ranked by the round that they reached, and then by rating. "
      : "";
  const note = `${order}${legendOf(report)} Where two intervals overlap much, the order of those bots is in doubt.`;
  return section("standings", "Standings", note, table("standings", "Standings", headings, rows));
}

function gridSection(site: Site): VNode {
  const names = site.report.standings.map(({ name }) => name);
  const headings = [
    tag("td", {}),
    names.map((name) => tag("th", { scope: "col" }, site.botLink("", name))),
  ];
  const rows = names.map((name) => {
    const games = site.gamesByOpponent(name);
    const cells = names.map((opponent) =>
      opponent === name ? tag("td.self", {}) : gridCell(site, name, opponent, games.get(opponent)),
    );
    return tag("tr", {}, tag("th", { scope: "row" }, site.botLink("", name)), cells);
  });
  const note =
    "Wins and losses of each row's bot against each column's: blue where it leads, orange where it trails. A cell opens those games.";
  return section(
    "head-to-head",
    "Head to head",
    note,
    table("versus", "Head to head", headings, rows),
  );
}

function gridCell(site: Site, name: string, opponent: string, games?: StoredGame[]): VNode {
  if (!games) return tag("td", {});
  const { win, draw, loss } = countResults(name, games);
  const lead = (win - countResults(opponent, games).win) / games.length;
  const shade = `${lead < 0 ? "behind" : "ahead"}-${Math.ceil(Math.abs(lead) * SHADES)}`;
  const href = `${site.botPath(name)}#${site.rowId(opponent)}`;
  const title = `${name} v ${opponent}: ${win} won, ${draw} drawn, ${loss} lost`;
  return tag(`td.${shade}`, {}, tag("a", { href, title }, `${win}–${loss}`));
}

function absentSection({ report: { rejected, withdrawn } }: Site): Content {
  const card = (name: string, why: Content): VNode =>
    tag("article.incident", {}, tag("h3", {}, tag("bdi", {}, name)), why);
  const cards = [
    ...rejected.map(({ name, problem }) => card(name, printout(problem))),
    ...withdrawn.map((name) =>
      card(name, tag("p.aside", {}, "Withdrawn. Its games do not count.")),
    ),
  ];
  const note = rejected.length > 0 && "A bot that does not start plays no game.";
  return cards.length > 0 && section("not-ranked", "Not ranked", note, cards);
}
