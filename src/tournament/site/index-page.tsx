/** The front page: the standings, and all that compares the bots. */
import type { VNode } from "preact";
import { rounded } from "../../core/values/text.js";
import { PROJECTOR_PAGE } from "../../files/site-folder.js";
import { Card, type Column, Printout, Section, Table } from "../../pages/parts.js";
import { legendOf, type Report, summaryOf } from "../report.js";
import type { Standing } from "../standings.js";
import { knockoutSection, poolsSection } from "./bracket.js";
import { gridSection } from "./head-to-head.js";
import { type At, BotLink, SitePage } from "./links.js";

const PLACES = ["First", "Second", "Third"];
const MOST_ON_PODIUM = 5;

export function indexPage(at: At): VNode {
  const { report } = at.site;
  const order = "Bots are ranked by the round that they reached, and then by rating. ";
  const note = `${report.knockout.length > 0 ? order : ""}${legendOf(report)} Where two intervals overlap much, the order of those bots is in doubt.`;
  return (
    <SitePage
      at={at}
      heading={at.site.title}
      summary={[`${summaryOf(report)}. `, <a href={PROJECTOR_PAGE}>Projector view</a>]}
    >
      {report.remaining === 0 && podium(at)}
      {report.knockout.length > 0 && knockoutSection(at)}
      <Section id="standings" heading="Standings" note={note}>
        {standingsTable(at, report.standings)}
      </Section>
      {report.pools.length > 0 && poolsSection(at)}
      {report.format !== "solo" && gridSection(at)}
      {absentSection(report)}
    </SitePage>
  );
}

/** All who share a place are shown, or if they are too many, nobody. */
function podium(at: At): VNode | undefined {
  const placed = at.site.report.standings.filter(({ rank }) => rank <= PLACES.length);
  const steps = placed.map(({ name, rank, rating, wins, games }) => (
    <li class={`slip place-${rank}`}>
      <small>{PLACES[rank - 1]}</small>
      <BotLink at={at} name={name} />
      <span class="aside">{`Rated ${Math.round(rating)}, won ${wins} of ${games}`}</span>
    </li>
  ));
  return placed.length > MOST_ON_PODIUM ? undefined : <ol class="podium">{steps}</ol>;
}

/** Each interval is drawn on the scale of `all`. */
export function ratingColumns(all: readonly Standing[]): Column<Standing>[] {
  const ends = all.flatMap(({ interval }) => interval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const place = (rating: number): string =>
    `${rounded((100 * (rating - least)) / (most - least))}%`;
  const plot = ({ rating, interval: [low, high] }: Standing): VNode => (
    <div class="plot" style={{ "--low": place(low), "--at": place(rating), "--high": place(high) }}>
      {Math.round(low)}–{Math.round(high)}
    </div>
  );
  return [
    { heading: "Rating", kind: "number", cell: (bot) => <strong>{Math.round(bot.rating)}</strong> },
    { heading: "95% interval", kind: "wide", cell: plot },
    { heading: "Won", kind: "figure", cell: (bot) => bot.wins },
    { heading: "Drawn", kind: "figure", cell: (bot) => bot.draws },
    { heading: "Lost", kind: "figure", cell: (bot) => bot.losses },
  ];
}

export function standingsTable(at: At, bots: readonly Standing[]): VNode {
  const forfeits = ({ name, forfeits }: Standing): VNode | 0 =>
    forfeits && (
      <a class="trouble" href={`${at.root}${at.site.botPath(name)}#forfeits`}>
        {forfeits}
      </a>
    );
  const columns: Column<Standing>[] = [
    { heading: "Rank", kind: "number", cell: (bot) => bot.rank },
    { heading: "Bot", kind: "name", cell: (bot) => <BotLink at={at} name={bot.name} /> },
    ...ratingColumns(at.site.report.standings),
    { heading: "Forfeits", kind: "figure", cell: forfeits },
    { heading: "Missed turns", kind: "figure", cell: (bot) => bot.misses },
    { heading: "Mean score", kind: "figure", cell: (bot) => bot.meanScore.toFixed(2) },
    { heading: "Mean turns", kind: "figure", cell: (bot) => bot.meanTurns.toFixed(1) },
  ];
  return <Table label="The standings" columns={columns} rows={bots} />;
}

function absentSection({ rejected, withdrawn }: Report): VNode | undefined {
  const note = rejected.length > 0 ? "A bot that does not start plays no game." : undefined;
  return rejected.length + withdrawn.length === 0 ? undefined : (
    <Section id="not-ranked" heading="Not ranked" note={note}>
      {rejected.map(({ name, problem }) => (
        <Card heading={<bdi>{name}</bdi>}>
          <Printout text={problem} />
        </Card>
      ))}
      {withdrawn.map((name) => (
        <Card heading={<bdi>{name}</bdi>}>Withdrawn. Its games do not count.</Card>
      ))}
    </Section>
  );
}
