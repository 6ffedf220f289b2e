/** Shows a Python program's games in the viewer: in a browser's page, or inside a notebook. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatReplay, type Replay } from "../../core/replay.js";
import { LiveViewer } from "../../viewing/live-viewer.js";
import type { Look } from "../../viewing/showing.js";
import { webFolder } from "../../viewing/web-server.js";
import { keepLoopRunning } from "../transport/serve.js";

export interface ShowRequest {
  readonly look: Look;
  /** The error that stopped the game, or empty. */
  readonly problem: string;
}

/** The longest that a script waits for a browser, which may have to start first. */
const PATIENCE_MS = 10_000;
const INLINE_HEIGHT_PX = 640;
const INLINE_STYLE = "body{margin:0} .viewer{--room:400px} .viewer-stage{flex-basis:28rem}";

let viewer: LiveViewer | undefined;
let gamesShown = 0;

/** Makes ready for the next game, and says whether a page is there to show it. */
export async function openPage(): Promise<boolean> {
  keepLoopRunning();
  viewer ??= await LiveViewer.start();
  gamesShown++;
  return viewer.isWatched || viewer.summon(PATIENCE_MS);
}

/** Waits until the page has the game, since the script may end at once, and this process with it. */
export async function showInBrowser(replay: Replay, { look, problem }: ShowRequest): Promise<void> {
  viewer?.show({ replay, look, problem, number: gamesShown });
  await viewer?.sent(PATIENCE_MS);
}

/** A frame that holds the whole viewer, so that it works in a saved notebook too. */
export function inlinePage(replay: Replay, { look }: ShowRequest): string {
  const [style, viewerScript] = ["viewer.css", "viewer.js"].map((name) =>
    readFileSync(join(webFolder(), name), "utf8"),
  );
  const [game, options] = [formatReplay(replay), { look, autoplay: true }].map((value) =>
    JSON.stringify(value).replaceAll("<", "\\u003c"),
  );
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>PyRat</title>
<style>${style}${INLINE_STYLE}</style><body>
<script>${viewerScript}</script>
<script>gridarenaViewer.mount(document.body, ${game}, ${options})</script>`;
  const source = page.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const size = `width: 100%; height: ${INLINE_HEIGHT_PX}px; border: 0`;
  return `<iframe title="A game of PyRat" style="${size}" allowfullscreen srcdoc="${source}"></iframe>`;
}
