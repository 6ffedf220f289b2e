/** Writes a tournament as plain files, to open from a disk or to put on any web server. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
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

/** Replays are read one at a time, so memory does not grow with them. Returns the front page's path. */
export function writeSite(
  folder: string,
  tournament: Tournament,
  store: Store,
  logs: boolean,
): string {
  const save = (path: string, contents: string | Uint8Array): void =>
    saveFile(join(folder, path), contents);
  const recordOf = ({ id }: StoredGame): ReplayAndLogs =>
    logs ? readRecord(store, id) : recordWithoutLogs(readRecord(store, id));
  const site = new Site(logs ? tournament : tournamentWithoutLogs(tournament), logs);
  const top = { site, root: "" } as const;
  const below = { site, root: "../" } as const;
  for (const [name, contents] of siteFiles()) save(name, contents);
  clearPages(folder);
  for (const game of site.fixtures.played) {
    save(gamePath(game), toHtml(gamePage(below, game, recordOf(game))));
  }
  for (const bot of site.report.standings) {
    save(site.botPath(bot.name), toHtml(botPage(below, bot, recordOf)));
  }
  if (hasGridPage(site)) save(GRID_PAGE, toHtml(gridPage(top)));
  save(PROJECTOR_PAGE, toHtml(projectorPage(top, recordOf)));
  save("index.html", toHtml(indexPage(top)));
  return join(folder, "index.html");
}
