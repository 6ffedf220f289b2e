/** Writes a tournament as plain files, to open from a disk or to put on any web server. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { VNode } from "preact";
import type { ReplayAndLogs } from "../../arena/fixtures/types.js";
import { saveFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import { clearPages, GRID_PAGE, PROJECTOR_PAGE, STYLE_FILE } from "../../files/site-folder.js";
import { toHtml, VIEWER_SCRIPT } from "../../pages/parts.js";
import { readRecord, type StoredGame } from "../../store/games.js";
import type { Store } from "../../store/store.js";
import type { Tournament } from "../types.js";
import { botPage } from "./bot-page.js";
import { gamePage } from "./game-page.js";
import { gridPage, hasGridPage } from "./head-to-head.js";
import { indexPage } from "./index-page.js";
import { projectorPage } from "./projector-page.js";
import { gamePath, Site } from "./site.js";
import { recordWithoutLogs, tournamentWithoutLogs } from "./without-logs.js";

/** The style and the scripts, by name. The style is first, since it marks a folder as a site. */
export function siteFiles(): Map<string, string | Uint8Array> {
  const built = (name: string): Buffer => readFileSync(packagePath(`dist/web/${name}`));
  return new Map<string, string | Uint8Array>([
    [STYLE_FILE, built("report.css")],
    ["viewer.js", built("viewer.js")],
    ["projector.js", built("projector.js")],
    ["game.js", VIEWER_SCRIPT],
  ]);
}

/** By path, how to make each page. Replays are read only then, so memory does not grow with them. */
export function sitePages(site: Site, store: Store): Map<string, () => VNode> {
  const recordOf = ({ id }: StoredGame): ReplayAndLogs =>
    site.showsLogs ? readRecord(store, id) : recordWithoutLogs(readRecord(store, id));
  const top = { site, root: "" } as const;
  const below = { site, root: "../" } as const;
  const pages = new Map<string, () => VNode>();
  for (const game of site.fixtures.played) {
    pages.set(gamePath(game), () => gamePage(below, game, recordOf(game)));
  }
  for (const bot of site.report.standings) {
    pages.set(site.botPath(bot.name), () => botPage(below, bot, recordOf));
  }
  if (hasGridPage(site)) pages.set(GRID_PAGE, () => gridPage(top));
  pages.set(PROJECTOR_PAGE, () => projectorPage(top, recordOf));
  return pages.set("index.html", () => indexPage(top));
}

/** Returns the front page's path. */
export function writeSite(
  folder: string,
  tournament: Tournament,
  store: Store,
  logs: boolean,
): string {
  const site = new Site(logs ? tournament : tournamentWithoutLogs(tournament), logs);
  for (const [name, contents] of siteFiles()) saveFile(join(folder, name), contents);
  clearPages(folder);
  for (const [path, page] of sitePages(site, store)) saveFile(join(folder, path), toHtml(page()));
  return join(folder, "index.html");
}
