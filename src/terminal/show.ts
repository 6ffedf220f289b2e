/** Shows a game to a spectator, on the whole screen or in lines. */
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { Flags } from "../catalogue/flags.js";
import type { Broadcast } from "./broadcast.js";
import { showInLines, showOneBoard } from "./line/show.js";
import type { QuitSignals } from "./quit-signals.js";
import { screenOf, wantsFullScreen } from "./screen.js";

export interface Show {
  readonly entry: CatalogueEntry;
  readonly broadcast: Broadcast;
  readonly flags: Flags;
  /** Where the game comes from: its seed, or its file. */
  readonly caption: string;
  readonly delayMs?: number;
  /** Where to stand still: how many turns are played on that board. */
  readonly stop?: number;
  /** Printed when the show is over. */
  readonly lastWords?: string;
}

export async function showGame(show: Show, quitting: QuitSignals): Promise<void> {
  const { entry, broadcast, flags, delayMs, stop, lastWords = "" } = show;
  const { board } = broadcast.match;
  const { fullScreen } = entry;
  if (!fullScreen || !wantsFullScreen(flags)) {
    const view = entry.textView(board, flags, screenOf(process.stdout));
    if (stop === undefined) await showInLines(broadcast, view, quitting, delayMs);
    else await showOneBoard(broadcast, view, quitting, stop);
    process.stderr.write(lastWords);
    return;
  }
  const { showOnScreen } = await import("./full/show.js");
  const { withTerminal } = await import("./full/terminal.js");
  await withTerminal(async (terminal) => {
    const setup = { ...show, fullScreen, board, terminal };
    const summary = await showOnScreen(setup, broadcast, quitting, show);
    terminal.leaveBehind(summary + lastWords);
  });
}
