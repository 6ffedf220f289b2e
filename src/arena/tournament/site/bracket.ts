/** The pools and the knockout. */
import type { VNode } from "preact";
import { rounded } from "../../../core/values/text.js";
import type { Tie } from "../formats/knockout.js";
import type { Pool } from "../formats/pools.js";
import { numberCells, section, table, tag } from "./html.js";
import { chipRow, gameChip, type Site } from "./site.js";

export function knockoutSection(site: Site): VNode {
  const rounds = site.schedule.knockout.map(({ name, ties }) =>
    tag(
      "div.round",
      {},
      tag("h3", {}, name),
      tag(
        "ol",
        {},
        ties.map((tie) => tag("li", {}, tieCard(site, tie))),
      ),
    ),
  );
  const frame = { tabindex: 0, role: "group", "aria-label": "The bracket" };
  const note = "The first to win two games goes on. Each letter opens a game.";
  return section("knockout", "Knockout", note, tag("div.scrolls.bracket", frame, rounds));
}

function tieCard(site: Site, { bots, series, winner }: Tie): VNode {
  const sides = bots.map((name, side) => {
    if (name === null) return tag("div.side.quiet", {}, "To be decided");
    return tag(
      name === winner ? "div.side.through" : "div.side",
      {},
      site.botLink("", name),
      series && chipRow(series.games.map((game) => gameChip("", game, name))),
      tag("span.wins", {}, series?.wins[side]),
    );
  });
  const level = series && winner !== null && series.wins[0] === series.wins[1];
  return tag(
    "div.tie",
    {},
    sides,
    bots.length === 1 && tag("div.side.quiet", {}, "Bye"),
    level && tag("div.side.quiet", {}, "Decided by the tie-break"),
  );
}

export function poolsSection(site: Site): VNode {
  const note =
    "All play all. A series won is 1 point, and one tied is a half. The lead is a bot's scores less its opponents'.";
  const pools = site.schedule.pools.map((pool) => poolTable(site, pool));
  return section("pools", "Pools", note, tag("div.pools", {}, pools));
}

function poolTable(site: Site, pool: Pool): VNode {
  const headings = [tag("th", {}, pool.name), numberCells("th", ["Points", "Lead", "Seconds"])];
  const rows = pool.table.map(({ name, points, scoreLead, seconds }) =>
    tag(
      "tr",
      {},
      tag("th", { scope: "row" }, site.botLink("", name)),
      numberCells("td", [points, rounded(scoreLead), seconds.toFixed(1)]),
    ),
  );
  return table("pool", pool.name, headings, rows);
}
