/** The pools and the knockout. */
import type { VNode } from "preact";
import { rounded } from "../../core/values/text.js";
import { type Column, Scroller, Section, Table } from "../../pages/parts.js";
import type { Tie } from "../formats/knockout.js";
import type { Placing } from "../formats/series.js";
import { type At, BotLink, GameLinks } from "./links.js";

export function knockoutSection(at: At): VNode {
  const note = "The first to win two games goes on. Each letter opens a game.";
  return (
    <Section id="knockout" heading="Knockout" note={note}>
      <Scroller label="The bracket">
        {at.site.fixtures.knockout.map(({ name, ties }) => (
          <div class="round">
            <h3>{name}</h3>
            <ol>{ties.map((tie) => tieCard(at, tie))}</ol>
          </div>
        ))}
      </Scroller>
    </Section>
  );
}

function tieCard(at: At, { bots, series, winner }: Tie): VNode {
  const sides = bots.map((name, side) =>
    name === null ? (
      <div class="aside">To be decided</div>
    ) : (
      <div class={name === winner ? "through" : undefined}>
        <BotLink at={at} name={name} />
        {series && <GameLinks at={at} games={series.games} name={name} />}
        {series?.wins[side]}
      </div>
    ),
  );
  const level = series && winner !== null && series.wins[0] === series.wins[1];
  return (
    <li>
      <div class="tie">
        {sides}
        {bots.length === 1 && <div class="aside">Bye</div>}
        {level && <div class="aside">Decided by the tie-break</div>}
      </div>
    </li>
  );
}

export function poolsSection(at: At): VNode {
  const note =
    "All play all. A series won is 1 point, and one tied is a half. The lead is a bot's scores less its opponents'.";
  const columns = (heading: string): Column<Placing>[] => [
    { heading, kind: "name", cell: ({ name }) => <BotLink at={at} name={name} /> },
    { heading: "Points", kind: "figure", cell: ({ points }) => points },
    { heading: "Lead", kind: "figure", cell: ({ scoreLead }) => rounded(scoreLead) },
    { heading: "Seconds", kind: "figure", cell: ({ seconds }) => seconds.toFixed(1) },
  ];
  return (
    <Section id="pools" heading="Pools" note={note}>
      <div class="side-by-side">
        {at.site.fixtures.pools.map(({ name, table }) => (
          <Table label={name} columns={columns(name)} rows={table} />
        ))}
      </div>
    </Section>
  );
}
