/** `watch --web`: shows a game in the browser, and plays it again whenever a bot is saved. */
import { once } from "node:events";
import { basename } from "node:path";
import { readOptions } from "../../arena/flags/board-flags.js";
import { pauseEvery } from "../../arena/play/pauses.js";
import type { Observer, Table } from "../../arena/play/table.js";
import { describeResult } from "../../catalogue/describe-result.js";
import { InputError } from "../../core/errors.js";
import { createRandom } from "../../core/randomness/random.js";
import { saveReplay } from "../../files/files.js";
import { asText, faultLines, printableLine } from "../../terminal/bot-output.js";
import { BotFiles } from "../../viewing/bot-files.js";
import type { Showing } from "../../viewing/showing.js";
import type { Invocation } from "../command.js";
import { requireBots } from "../common-flags.js";
import { type GameChoice, withOpenGame } from "../open-game.js";
import { withFlags } from "../spell-options.js";
import { readTakeOver } from "../take-over.js";
import { withViewer } from "./serve-viewer.js";

const SECONDS_BETWEEN_PAUSES = 0.02;
/** A game that is still going on is sent this often, or more seldom as its replay grows. */
const PROGRESS_MS = 1000;
const PROGRESS_MS_A_TURN = 0.1;

interface WebWatch {
  readonly choice: GameChoice;
  readonly invocation: Invocation;
  readonly savePath?: string;
  readonly stop?: number;
}

export async function watchInBrowser(watch: WebWatch): Promise<void> {
  const { entry, seed } = watch.choice;
  const { flags, botIds } = watch.invocation;
  const bots = await requireBots(entry, botIds, flags);
  // No change to a bot would fix a bad flag, so that is refused before the watch begins.
  entry.game.generate({ ...readOptions(entry, flags), players: bots }, createRandom(seed));
  const names = bots.map(({ name }) => name);
  const takenOver = readTakeOver(entry, flags, names);
  const stop = watch.stop ?? takenOver?.moves.length;
  const ownName = (bots.find(({ source }) => source.kind !== "built-in") ?? bots[0]).name;

  let game = new AbortController();
  let caption = `Seed ${seed}`;
  const files = new BotFiles(bots, (path) => {
    caption = `Seed ${seed}, ${basename(path)} saved at ${new Date().toLocaleTimeString()}`;
    game.abort();
  });
  const advice = files.isEmpty ? "" : " Save a bot's file to play the game again.";

  await withViewer(flags, advice, async (viewer, left) => {
    const show = (showing: Showing): void =>
      viewer.show({ ...showing, caption, stop, seat: showing.replay?.players.indexOf(ownName) });
    left.addEventListener("abort", () => game.abort());
    while (!left.aborted) {
      game = new AbortController();
      const outdated = once(game.signal, "abort");
      const [problem] = await Promise.all([playAndShow(watch, show, game.signal), files.refresh()]);
      files.anySourceCounts = problem !== undefined;
      await outdated;
    }
  }).finally(() => files.close());
}

/** Plays the game unless `signal` stops it, and shows it. Returns what went wrong, if anything did. */
async function playAndShow(
  { choice, invocation, savePath }: WebWatch,
  show: (showing: Showing) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  const conclude = (showing: Showing, ...lines: string[]): string | undefined => {
    show(showing);
    process.stdout.write(asText(lines.map(printableLine)));
    return showing.problem;
  };
  const play = async (table: Table): Promise<string | undefined> => {
    await table.play({ observer: progressTo(show), signal });
    if (!signal.aborted) await table.finish();
    if (signal.aborted) return undefined;
    const replay = table.match.replay();
    const faults = faultLines(table);
    if (savePath) saveReplay(savePath, replay);
    return conclude(
      { replay, problem: faults.join("\n") || undefined },
      ...faults,
      describeResult(replay),
    );
  };

  show({ status: "Playing…" });
  try {
    return await withOpenGame({ ...choice, signal }, invocation, play);
  } catch (error) {
    if (signal.aborted) return undefined;
    if (!(error instanceof InputError)) throw error;
    const problem = withFlags(error.message);
    return conclude(
      { problem, status: "Any game below is from before this error." },
      `error: ${problem}`,
    );
  }
}

/** Shows a slow or endless game while it goes on. */
function progressTo(show: (showing: Showing) => void): Observer {
  const pause = pauseEvery(SECONDS_BETWEEN_PAUSES);
  let lastShown = performance.now();
  return (match) => {
    const { turn } = match.state;
    if (!match.over && performance.now() - lastShown > PROGRESS_MS + turn * PROGRESS_MS_A_TURN) {
      show({ replay: match.replay(), status: `Playing turn ${turn + 1}…` });
      lastShown = performance.now();
    }
    return pause(match);
  };
}
