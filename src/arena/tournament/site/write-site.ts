/** Writes a tournament as plain files, to open from a disk or to put on any web server. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { saveFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import type { Store } from "../store/store.js";
import type { Ledger } from "../types.js";
import { botPage } from "./bot-page.js";
import { GAME_SCRIPT, gamePage } from "./game-page.js";
import { indexPage } from "./index-page.js";
import { gamePath, Site } from "./site.js";
import { clearPages, STYLE_FILE } from "./site-folder.js";
import { STYLE } from "./style.js";

const VIEWER_FILES = ["viewer.js", "viewer.css"];

/** Replays are read one at a time, so memory does not grow with them. Returns the front page's path. */
export function writeSite(folder: string, ledger: Ledger, store: Store): string {
  const save = (path: string, contents: string | Uint8Array): void =>
    saveFile(join(folder, path), contents);
  const site = new Site(ledger);
  save(STYLE_FILE, STYLE);
  save("game.js", GAME_SCRIPT);
  for (const name of VIEWER_FILES) save(name, readFileSync(packagePath(`dist/web/${name}`)));
  clearPages(folder);
  for (const game of site.schedule.played) {
    save(gamePath(game), gamePage(site, game, store.readRecord(game.id)));
  }
  for (const bot of site.report.standings) {
    save(
      site.botPath(bot.name),
      botPage(site, bot, ({ id }) => store.readRecord(id)),
    );
  }
  save("index.html", indexPage(site));
  return join(folder, "index.html");
}
