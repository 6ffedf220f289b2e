/**
 * A tournament for an audience, one step at a time. Each step is a template, which the browser does
 * not show or search, and names only what the steps before it have revealed.
 */
import type { ComponentChildren, VNode } from "preact";
import type { ReplayAndLogs } from "../../arena/fixtures/types.js";
import { compareText, counted } from "../../core/values/text.js";
import { STYLE_FILE } from "../../files/site-folder.js";
import { Page } from "../../pages/parts.js";
import type { StoredGame } from "../../store/games.js";
import type { Round, Tie } from "../formats/knockout.js";
import type { Pool } from "../formats/pools.js";
import { resultOf } from "../formats/series.js";
import type { Standing } from "../standings.js";
import type { At } from "./links.js";

/** With no knockout, so many places are revealed, from the last to the first. */
const PLACES_SHOWN = 10;

type RecordReader = (game: StoredGame) => ReplayAndLogs;

export function projectorPage({ site }: At, readRecord: RecordReader): VNode {
  const { report, fixtures } = site;
  const steps = [
    step(counted(report.standings.length, "bot"), <p>Press Next, or Page Down, for each step.</p>),
    ...(report.remaining > 0
      ? [step("It is not over yet", <p>Some games are still to be played.</p>)]
      : [
          ...fixtures.pools.flatMap(poolSteps),
          ...fixtures.knockout.flatMap((round) => roundSteps(round, readRecord)),
          ...(fixtures.pools.length === 0 ? countdown(report.standings) : []),
          winnerStep(
            report.standings,
            fixtures.knockout.at(-1)?.ties[0].winner ?? fixtures.pools[0]?.table[0].name,
          ),
        ]),
  ];
  return (
    <Page
      title={site.title}
      scriptSources="'self' file:"
      head={[
        <link rel="stylesheet" href={STYLE_FILE} />,
        ["viewer.js", "projector.js"].map((script) => <script src={script} defer />),
      ]}
      above=""
      heading={site.title}
      summary=""
    >
      <div class="projector" aria-live="polite">
        <noscript>The projector view needs JavaScript.</noscript>
      </div>
      <nav class="projector-keys" aria-label="Steps">
        <button type="button" class="button" data-step="-1">
          Back
        </button>
        <button type="button" class="button primary-button" data-step="1">
          Next
        </button>
      </nav>
      {steps}
    </Page>
  );
}

function step(heading: string, contents: ComponentChildren): VNode {
  return (
    <template>
      <h2>{heading}</h2>
      {contents}
    </template>
  );
}

function line(name: string, figure?: ComponentChildren, isThrough = false): VNode {
  return (
    <li class={`slip ${isThrough ? "through" : ""}`}>
      <bdi>{name}</bdi>
      <b>{figure}</b>
    </li>
  );
}

function poolSteps({ name, table }: Pool): VNode[] {
  const members = table.map((bot) => bot.name).sort(compareText);
  return [
    step(name, <ul>{members.map((member) => line(member))}</ul>),
    step(
      name,
      <ol>{table.map((bot, at) => line(bot.name, counted(bot.points, "point"), at === 0))}</ol>,
    ),
  ];
}

function roundSteps({ name, ties }: Round, readRecord: RecordReader): VNode[] {
  const draw = ties.map(({ bots }) => line(bots.join(" v "), bots.length === 1 && "bye"));
  return [step(name, <ul>{draw}</ul>), ...ties.flatMap((tie) => tieSteps(name, tie, readRecord))];
}

function tieSteps(round: string, { series, winner }: Tie, readRecord: RecordReader): VNode[] {
  if (!series) return [];
  const { bots, games, wins } = series;
  const played = games.map((game, index) => {
    const [first, second] = bots.map(
      (bot) => games.slice(0, index).filter((it) => resultOf(it, bot).result === "win").length,
    );
    return step(
      `${round}, game ${index + 1}: ${bots[0]} ${first}–${second} ${bots[1]}`,
      <div class="projected" data-replay={readRecord(game).replay} />,
    );
  });
  const result = [
    <ol>{bots.map((bot, side) => line(bot, wins[side], bot === winner))}</ol>,
    wins[0] === wins[1] && <p>Decided by the tie-break</p>,
  ];
  return [...played, step(round, result)];
}

function countdown(standings: readonly Standing[]): VNode[] {
  const shown = standings.slice(0, PLACES_SHOWN);
  const ranks = [...new Set(shown.map(({ rank }) => rank))].filter((rank) => rank > 1).reverse();
  return ranks.map((rank) => {
    const known = shown.filter((bot) => bot.rank >= rank);
    const lines = known.map((bot) =>
      line(`${bot.rank}. ${bot.name}`, Math.round(bot.rating), bot.rank === rank),
    );
    return step(`Place ${rank}`, <ol>{lines}</ol>);
  });
}

function winnerStep(standings: readonly Standing[], champion?: string | null): VNode {
  const winners = champion
    ? [champion]
    : standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return step(winners.length > 1 ? "The winners" : "The winner", [
    <ol class="winners">{winners.map((name) => line(name, undefined, true))}</ol>,
    <a href="index.html">All results</a>,
  ]);
}
