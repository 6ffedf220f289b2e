/** The ways from one page of a site to another. */
import type { VNode } from "preact";
import { counted, rounded } from "../../core/values/text.js";
import { STYLE_FILE } from "../../files/site-folder.js";
import { Page, type PageProps } from "../../pages/parts.js";
import type { StoredGame } from "../../store/games.js";
import { gamePath, type Site } from "./site.js";

const LETTERS = { win: "W", draw: "D", loss: "L", forfeit: "F" };

/** Where a page lies in its site. */
export interface At {
  readonly site: Site;
  /** The way to the site's top folder. */
  readonly root: "" | "../";
}

type SitePageProps = Pick<PageProps, "heading" | "summary" | "children"> & {
  readonly at: At;
  /** None for the front page. */
  readonly title?: string;
  readonly scripts?: readonly string[];
};

export function SitePage({ at: { site, root }, title, scripts, ...page }: SitePageProps): VNode {
  return (
    <Page
      {...page}
      title={title ? `${title} - ${site.title}` : site.title}
      scriptSources="'self' file:"
      head={[
        <link rel="stylesheet" href={root + STYLE_FILE} />,
        scripts?.map((script) => <script src={root + script} defer />),
      ]}
      above={title ? <a href={`${root}index.html`}>← {site.title}</a> : "gridarena"}
    />
  );
}

export function BotLink({ at: { site, root }, name }: { at: At; name: string }): VNode {
  return (
    <a class="bot" href={root + site.botPath(name)} title={name}>
      <bdi>{name}</bdi>
    </a>
  );
}

/** A link to each game, as one letter that says how it went for `name`. */
export function GameLinks(props: { at: At; games: readonly StoredGame[]; name: string }): VNode {
  const links = props.games.map((game) => {
    const seat = game.seats.indexOf(props.name);
    const own = game.results[seat];
    const result = own.forfeit ? "forfeit" : own.result;
    const scores = [own, ...game.results.toSpliced(seat, 1)].map(({ score }) => rounded(score));
    const title = `Board ${game.board + 1}: ${result}, ${scores.join(" to ")}, ${counted(game.turns, "turn")}`;
    return (
      <a class={result} href={props.at.root + gamePath(game)} title={title}>
        {LETTERS[result]}
      </a>
    );
  });
  return <div class="letters">{links}</div>;
}
