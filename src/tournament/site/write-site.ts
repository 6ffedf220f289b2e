/** Writes a tournament as plain files, to open from a disk or to put on any web server. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ReplayAndLogs } from "../../arena/fixtures/types.js";
import { saveFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import { clearPages, GRID_PAGE, STYLE_FILE } from "../../files/site-folder.js";
import { toHtml, VIEWER_SCRIPT } from "../../pages/parts.js";
import { readRecord, type StoredGame } from "../../store/games.js";
import type { Store } from "../../store/store.js";
import type { Tournament } from "../types.js";
import { botPage } from "./bot-page.js";
import { gamePage } from "./game-page.js";
import { gridPage, hasGridPage } from "./head-to-head.js";
import { indexPage } from "./index-page.js";
import { gamePath, Site } from "./site.js";
import { recordWithoutLogs, tournamentWithoutLogs } from "./without-logs.js";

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
  save(STYLE_FILE, readFileSync(packagePath("dist/web/report.css")));
  save("viewer.js", readFileSync(packagePath("dist/web/viewer.js")));
  save("game.js", VIEWER_SCRIPT);
  clearPages(folder);
  for (const game of site.fixtures.played) {
    save(gamePath(game), toHtml(gamePage(below, game, recordOf(game))));
  }
  for (const bot of site.report.standings) {
    save(site.botPath(bot.name), toHtml(botPage(below, bot, recordOf)));
  }
  if (hasGridPage(site)) save(GRID_PAGE, toHtml(gridPage(top)));
  save("index.html", toHtml(indexPage(top)));
  return join(folder, "index.html");
}
