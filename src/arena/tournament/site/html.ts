/** The pieces of every page. Preact builds them, so a bot's name or log is always text. */
import { type ComponentChildren, h, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { printable } from "../../../core/values/text.js";
import { STYLE_FILE } from "./site-folder.js";

export type Content = ComponentChildren;
type Attributes = Record<string, string | number | boolean | undefined>;

/** A second fence: no script runs but the site's own files. */
const POLICY = "script-src 'self' file:; object-src 'none'; base-uri 'none'";

/** An element, such as `tag("td.number", {}, 7)`: any classes follow the name, after dots. */
export function tag(selector: string, attributes: Attributes, ...children: Content[]): VNode {
  const [name, ...classes] = selector.split(".");
  return h(name, { class: classes.join(" ") || undefined, ...attributes }, ...children) as VNode;
}

export interface Page {
  readonly title: string;
  /** The way to the site's top folder: "" or "../". */
  readonly root: string;
  /** What stands above the heading. */
  readonly above: Content;
  readonly heading: Content;
  readonly summary: Content;
  readonly head?: Content;
}

export function renderPage(page: Page, ...sections: Content[]): string {
  const head = tag(
    "head",
    {},
    tag("meta", { charset: "utf-8" }),
    tag("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    tag("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    tag("title", {}, page.title),
    tag("link", { rel: "icon", href: "data:," }),
    tag("link", { rel: "stylesheet", href: page.root + STYLE_FILE }),
    page.head,
  );
  const header = tag(
    "header.masthead",
    {},
    tag("p.above", {}, page.above),
    tag("h1", {}, page.heading),
    tag("p.summary", {}, page.summary),
  );
  const body = tag("body", {}, header, tag("main.sheet", {}, ...sections));
  return `<!doctype html>\n${renderToString(tag("html", { lang: "en" }, head, body))}\n`;
}

export function section(id: string, heading: string, note: Content, ...content: Content[]): VNode {
  const intro = note && tag("p.aside", {}, note);
  return tag("section.part", { id }, tag("h2", {}, heading), intro, ...content);
}

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
export function table(kind: string, label: string, headings: Content, rows: Content): VNode {
  const head = tag("thead", {}, tag("tr", {}, headings));
  const frame = { tabindex: 0, role: "group", "aria-label": label };
  return tag("div.scrolls", frame, tag(`table.figures.${kind}`, {}, head, tag("tbody", {}, rows)));
}

export function numberCells(name: "td" | "th", values: readonly Content[]): VNode[] {
  return values.map((value) => tag(`${name}.number`, {}, value));
}

/** What a bot wrote, line by line. */
export function printout(text: string): VNode {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  return tag("pre.printout", { tabindex: 0 }, lines.map(printable).join("\n"));
}
