/** One bot: its figures, its forfeits, and a link to each of its games. */
import type { VNode } from "preact";
import type { ReplayAndLogs } from "../../arena/fixtures/types.js";
import { counted, printable } from "../../core/values/text.js";
import { Card, type Column, Conduct, Section, Table } from "../../pages/parts.js";
import type { StoredGame } from "../../store/games.js";
import { resultOf } from "../formats/series.js";
import { type Standing, tallyGames } from "../standings.js";
import { standingsTable } from "./index-page.js";
import { type At, BotLink, GameLinks, SitePage } from "./links.js";

const LAST_LINES = 12;
const LONGEST_LINE = 300;
const MOST_EXAMPLES = 20;
const LEGEND = "W is a win, D a draw, L a loss and F a forfeit. Each letter opens the game's page.";

type RecordReader = (game: StoredGame) => ReplayAndLogs;

export function botPage(at: At, bot: Standing, readRecord: RecordReader): VNode {
  const { format, standings } = at.site.report;
  return (
    <SitePage
      at={at}
      title={bot.name}
      heading={<bdi>{bot.name}</bdi>}
      summary={`Rank ${bot.rank} of ${standings.length}, after ${counted(bot.games, "game")}`}
    >
      {standingsTable(at, [bot])}
      {bot.forfeits > 0 && (
        <Section id="forfeits" heading="Forfeits" note="Each letter opens a game.">
          {forfeitCards(at, bot.name, readRecord)}
        </Section>
      )}
      <Section id="games" heading="Games" note={LEGEND}>
        {format === "solo" ? (
          <GameLinks at={at} games={at.site.gamesOf(bot.name)} name={bot.name} />
        ) : (
          opponentsTable(at, bot.name)
        )}
      </Section>
    </SitePage>
  );
}

/** One card for each reason, since a bot mostly fails in the same way every time. */
function forfeitCards(at: At, name: string, readRecord: RecordReader): VNode[] {
  const byReason = new Map<string, StoredGame[]>();
  for (const game of at.site.gamesOf(name)) {
    const reason = resultOf(game, name).forfeit?.reason;
    if (reason !== undefined && !byReason.get(reason)?.push(game)) byReason.set(reason, [game]);
  }
  const commonestFirst = [...byReason].sort(([, a], [, b]) => b.length - a.length);
  return commonestFirst.map(([reason, games], index) => (
    <Card heading={printable(reason)}>
      <p class="aside">
        {counted(games.length, "game")}.{at.site.showsLogs && " The end of the first:"}
      </p>
      {at.site.showsLogs &&
        index < MOST_EXAMPLES &&
        lastWords(games[0], readRecord(games[0]), name)}
      <GameLinks at={at} games={games} name={name} />
    </Card>
  ));
}

function lastWords(game: StoredGame, record: ReplayAndLogs, name: string): VNode {
  const seat = game.seats.indexOf(name);
  const log = record.log
    .filter((line) => line.seat === seat)
    .slice(-LAST_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, LONGEST_LINE) }));
  return <Conduct result={game} record={{ ...record, log }} seat={seat} />;
}

function opponentsTable(at: At, name: string): VNode {
  const byOpponent = at.site.gamesByOpponent(name);
  const rows = at.site.report.standings.flatMap((opponent) => {
    const games = byOpponent.get(opponent.name);
    return games ? { opponent, games, ...tallyGames(name, games) } : [];
  });
  const columns: Column<(typeof rows)[number]>[] = [
    {
      heading: "Opponent",
      kind: "name",
      cell: (row) => <BotLink at={at} name={row.opponent.name} />,
    },
    { heading: "Its rating", kind: "figure", cell: (row) => Math.round(row.opponent.rating) },
    { heading: "Won", kind: "figure", cell: (row) => row.wins },
    { heading: "Drawn", kind: "figure", cell: (row) => row.draws },
    { heading: "Lost", kind: "figure", cell: (row) => row.losses },
    {
      heading: "Games",
      kind: "wide",
      cell: (row) => <GameLinks at={at} games={row.games} name={name} />,
    },
  ];
  return (
    <Table
      label="Opponents"
      columns={columns}
      rows={rows}
      idOf={(row) => at.site.rowId(row.opponent.name)}
    />
  );
}
