/** The page that `--web` opens, from its first request to Ctrl-C. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Flags } from "../../catalogue/flags.js";
import { waitUnless, withQuitSignals } from "../../terminal/quit-signals.js";
import { LiveViewer } from "../../viewing/live-viewer.js";
import type { Showing } from "../../viewing/showing.js";
import { onPort } from "../port-flag.js";
import { USUAL_PORT } from "./viewer-flags.js";

/** Time for a page that was left open to come back, before another is opened. */
const RETURN_MS = 700;

/** Serves the page while `use` runs. `advice` is said after the address. */
export async function withViewer(
  flags: Flags,
  advice: string,
  use: (viewer: LiveViewer, left: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const viewer = await onPort(flags, USUAL_PORT, (port) =>
    LiveViewer.start({ port }).catch((error) => {
      if (flags.has("port")) throw error;
      return LiveViewer.start();
    }),
  );
  await withQuitSignals(async ({ left }) => {
    console.log(`Open ${viewer.url} in a browser.${advice} Ctrl-C stops.`);
    if (process.stdout.isTTY) void openUnlessWatched(viewer, left);
    await use(viewer, left);
  }).finally(() => viewer.close());
}

export function showInBrowser(flags: Flags, showing: Showing): Promise<void> {
  return withViewer(flags, "", (viewer, left) => {
    viewer.show(showing);
    return waitUnless(left, new Promise(() => {}));
  });
}

async function openUnlessWatched(viewer: LiveViewer, left: AbortSignal): Promise<void> {
  await sleep(RETURN_MS, undefined, { ref: false });
  if (!viewer.isWatched && !left.aborted) await viewer.openBrowser();
}
