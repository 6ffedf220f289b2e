/** The pieces of a report's pages. Preact builds them, so a bot's name or log is always text. */
import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { GameResult, ReplayAndLogs } from "../arena/fixtures/types.js";
import { printable } from "../core/values/text.js";

export interface Parent {
  readonly children?: ComponentChildren;
}

export interface PageProps extends Parent {
  readonly title: string;
  /** Where scripts may come from: a second fence, should anyone's text get through as markup. */
  readonly scriptSources: string;
  readonly head: ComponentChildren;
  /** What stands at the very top, such as a menu. */
  readonly bar?: ComponentChildren;
  /** What stands above the heading. */
  readonly above: ComponentChildren;
  readonly heading: ComponentChildren;
  readonly summary: ComponentChildren;
}

export function toHtml(page: VNode): string {
  return `<!doctype html>\n${renderToString(page)}\n`;
}

export function Page(page: PageProps): VNode {
  const policy = `script-src ${page.scriptSources}; object-src 'none'; base-uri 'none'`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{page.title}</title>
        <link rel="icon" href="data:," />
        {page.head}
      </head>
      <body class="gridarena report">
        {page.bar}
        <header class="masthead">
          <p class="above">{page.above}</p>
          <h1>{page.heading}</h1>
          <p class="aside">{page.summary}</p>
        </header>
        <main>{page.children}</main>
      </body>
    </html>
  );
}

export function Section(props: Parent & { id: string; heading: string; note?: string }): VNode {
  return (
    <section class="part" id={props.id}>
      <h2>{props.heading}</h2>
      {props.note && <p class="aside">{props.note}</p>}
      {props.children}
    </section>
  );
}

export function Card({ heading, children }: Parent & { heading: ComponentChildren }): VNode {
  return (
    <article class="slip">
      <h3>{heading}</h3>
      {children}
    </article>
  );
}

/** It scrolls sideways if it must, by keyboard too. */
export function Scroller({ label, children }: Parent & { label: string }): VNode {
  return (
    <section class="scrolls" tabindex={0} aria-label={label}>
      {children}
    </section>
  );
}

export interface Column<Row> {
  readonly heading: string;
  /** A `name` heads its row. On a phone, the `figure`s go below it, each with its heading. */
  readonly kind: "name" | "figure" | "number" | "wide";
  cell(row: Row): ComponentChildren;
}

export function Table<Row>(props: {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  idOf?(row: Row): string | undefined;
}): VNode {
  const cellOf = (row: Row, { heading, kind, cell }: Column<Row>): VNode =>
    kind === "name" ? (
      <th scope="row">{cell(row)}</th>
    ) : (
      <td class={kind} data-label={kind === "figure" ? heading : undefined}>
        {cell(row)}
      </td>
    );
  return (
    <Scroller label={props.label}>
      <table class="listing">
        <thead>
          <tr>
            {props.columns.map(({ heading, kind }) => (
              <th class={kind}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((row) => (
            <tr id={props.idOf?.(row)}>{props.columns.map((column) => cellOf(row, column))}</tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** What a program wrote, line by line. */
export function Printout({ text }: { text: string }): VNode {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  return (
    <pre class="printout" tabindex={0}>
      {lines.map(printable).join("\n")}
    </pre>
  );
}

/** What befell one seat of a game, and what its bot printed, each turn's number in the margin. */
export function Conduct(props: {
  result: GameResult;
  record?: ReplayAndLogs;
  seat: number;
}): VNode {
  const { result, record, seat } = props;
  const { forfeit } = result.results[seat];
  const error = record?.errors[seat];
  const lines = record?.log.filter((line) => line.seat === seat) ?? [];
  const width = String(lines.at(-1)?.turn).length;
  const log = lines.map(({ turn, text }, index) => {
    const margin = turn === lines[index - 1]?.turn ? "" : String(turn);
    return `${margin.padStart(width)} │ ${text}`;
  });
  const ending = forfeit && `Forfeit on turn ${forfeit.turn}: ${printable(forfeit.reason)}`;
  return (
    <>
      {ending && <p class="trouble">{ending}</p>}
      {error && error !== forfeit?.reason && <Printout text={error} />}
      {log.length > 0 && <Printout text={log.join("\n")} />}
      {record && log.length === 0 && <p class="aside">It printed nothing.</p>}
    </>
  );
}

/** A page opened from a disk may not fetch files, so it holds its own replays. */
export function Viewer(props: { replay: string; file: string; seat?: number }): VNode {
  return (
    <div class="embedded" data-seat={props.seat}>
      <div class="replay-text" hidden>
        {props.replay}
      </div>
      <div class="mount">
        <noscript>The replay viewer needs JavaScript.</noscript>
      </div>
      <a href="#save" download={props.file}>
        Save the replay
      </a>
    </div>
  );
}

/** Brings each `Viewer` to life. With a seat, it opens on that seat's worst mistake. */
export const VIEWER_SCRIPT = `for (const place of document.querySelectorAll(".embedded")) {
  const [{ textContent }, mount, save] = place.children;
  const { seat } = place.dataset;
  save.href = URL.createObjectURL(new Blob([textContent]));
  window.gridarenaViewer.mount(mount, textContent, seat ? { seat: Number(seat), turn: "worst" } : {});
}
`;
