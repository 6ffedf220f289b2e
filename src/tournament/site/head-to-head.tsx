/** The grid of every bot against every other. */
import type { VNode } from "preact";
import { GRID_PAGE } from "../../files/site-folder.js";
import { Scroller, Section } from "../../pages/parts.js";
import type { StoredGame } from "../../store/games.js";
import { summaryOf } from "../report.js";
import { tallyGames } from "../standings.js";
import { type At, BotLink, SitePage } from "./links.js";
import type { Site } from "./site.js";

const HEADING = "Head to head";
const NOTE =
  "Wins and losses of each row's bot against each column's: blue where it leads, orange where it trails. A cell opens those games.";
const SHADES = 4;
/** The grid grows with the square of the class. */
const MOST_ON_FRONT_PAGE = 30;

export function hasGridPage({ report }: Site): boolean {
  return report.format !== "solo" && report.standings.length > MOST_ON_FRONT_PAGE;
}

export function gridSection(at: At): VNode {
  return (
    <Section id="head-to-head" heading={HEADING} note={NOTE}>
      {hasGridPage(at.site) ? <a href={GRID_PAGE}>Open the grid</a> : grid(at)}
    </Section>
  );
}

export function gridPage(at: At): VNode {
  return (
    <SitePage at={at} title={HEADING} heading={HEADING} summary={summaryOf(at.site.report)}>
      <Section id="head-to-head" heading="Wins and losses" note={NOTE}>
        {grid(at)}
      </Section>
    </SitePage>
  );
}

function grid(at: At): VNode {
  const names = at.site.report.standings.map(({ name }) => name);
  const heading = (scope: "row" | "col", name: string): VNode => (
    <th scope={scope}>
      <BotLink at={at} name={name} />
    </th>
  );
  const rows = names.map((name) => {
    const games = at.site.gamesByOpponent(name);
    const cells = names.map((opponent) => cell(at.site, name, opponent, games.get(opponent)));
    return <tr>{[heading("row", name), cells]}</tr>;
  });
  return (
    <Scroller label="The grid">
      <table class="versus">
        <thead>
          <tr>{[<td />, names.map((name) => heading("col", name))]}</tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </Scroller>
  );
}

function cell(site: Site, name: string, opponent: string, games?: StoredGame[]): VNode {
  if (!games) return <td class={name === opponent ? "self" : undefined} />;
  const { wins, draws, losses } = tallyGames(name, games);
  const lead = (wins - tallyGames(opponent, games).wins) / games.length;
  const title = `${name} v ${opponent}: ${wins} won, ${draws} drawn, ${losses} lost`;
  return (
    <td class={`${lead < 0 ? "behind" : "ahead"}-${Math.ceil(Math.abs(lead) * SHADES)}`}>
      <a href={`${site.botPath(name)}#${site.rowId(opponent)}`} title={title}>
        {wins}–{losses}
      </a>
    </td>
  );
}
