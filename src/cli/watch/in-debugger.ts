/** `watch --debug`: the board keeps step with the bots, so a bot that stops is looking at the last one. */
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { summarize } from "../../arena/play/play-game.js";
import type { Table } from "../../arena/play/table.js";
import type { TextView } from "../../catalogue/entry.js";
import { saveReplay } from "../../files/files.js";
import type { DebugSettings } from "../../runner/debugging/debugging.js";
import type { Debugging } from "../../runner/one-game.js";
import { asText, faultLines, NoteReader } from "../../terminal/bot-output.js";
import { describeEnding } from "../../terminal/ending.js";
import { DebugConsole } from "../../terminal/line/debug-console.js";
import { type Paint, painter } from "../../terminal/line/show.js";
import { type QuitSignals, withQuitSignals } from "../../terminal/quit-signals.js";
import { screenOf } from "../../terminal/screen.js";
import type { Invocation } from "../command.js";
import { announceSeed, printJson } from "../common-flags.js";
import { type GameChoice, withOpenGame } from "../open-game.js";

/** How often to look whether a bot that is thinking, or stopped in an editor, has printed. */
const POLL_MS = 100;

interface DebugWatch {
  readonly choice: GameChoice;
  readonly invocation: Invocation;
  readonly settings: DebugSettings;
  readonly savePath?: string;
  readonly delayMs?: number;
}

export function watchInDebugger(watch: DebugWatch): Promise<void> {
  const { choice, invocation, settings } = watch;
  const { flags } = invocation;
  announceSeed(flags, choice.seed);
  return withQuitSignals(async (quitting) => {
    const output = flags.has("json") ? process.stderr : process.stdout;
    let show: SteppedShow | undefined;
    const prompts = new DebugConsole(output, quitting, () => show?.makeWay());
    const debugging: Debugging = {
      settings,
      onDebugger: (pipe) => prompts.listenTo(pipe),
      onSeated(table) {
        const view = choice.entry.textView(table.match.board, flags, screenOf(process.stdout));
        show = new SteppedShow(table, quitting, flags.has("json") ? undefined : view);
        void show.showBoard();
      },
    };
    const poll = setInterval(() => show?.showLog(), POLL_MS);
    try {
      await withOpenGame({ ...choice, debugging, signal: quitting.left }, invocation, (table) =>
        playOut(watch, table, show as SteppedShow, quitting.left),
      );
    } catch (error) {
      if (!quitting.left.aborted || error !== quitting.left.reason) throw error;
    } finally {
      clearInterval(poll);
      prompts.close();
    }
  });
}

async function playOut(
  { choice, invocation, savePath, delayMs }: DebugWatch,
  table: Table,
  show: SteppedShow,
  signal: AbortSignal,
): Promise<void> {
  // Bots that were stopped before the first turn have played no game.
  signal.throwIfAborted();
  const observer = async (): Promise<void> => {
    await show.showBoard();
    await (delayMs ? sleep(delayMs, undefined, { signal }).catch(() => {}) : setImmediate());
  };
  await table.play({ observer, signal });
  if (!signal.aborted) await table.finish();
  if (savePath) saveReplay(savePath, table.match.replay());
  show.showEnding();
  if (invocation.flags.has("json")) printJson({ ...summarize(table.match), seed: choice.seed });
}

/** With no view, standard output carries data, and only the bots' words are shown. */
class SteppedShow {
  readonly #table: Table;
  readonly #quitting: QuitSignals;
  readonly #view?: TextView;
  readonly #log: NoteReader;
  readonly #output: NodeJS.WriteStream;
  #paint?: Paint;
  #turnShown?: number;

  constructor(table: Table, quitting: QuitSignals, view?: TextView) {
    this.#table = table;
    this.#quitting = quitting;
    this.#view = view;
    this.#log = new NoteReader(table, { withDrawings: view !== undefined });
    this.#output = view ? process.stdout : process.stderr;
  }

  async showBoard(): Promise<void> {
    const { state } = this.#table.match;
    if (!this.#view || state.turn === this.#turnShown) return;
    this.#turnShown = state.turn;
    this.#paint ??= painter(process.stdout, this.#quitting.left);
    await this.#paint(this.#log.through(Infinity), this.#view.draw(state));
  }

  showLog(): void {
    const printed = this.#log.through(Infinity);
    if (printed) this.makeWay(printed);
  }

  /** Text is about to go below the board, so the next board must not be drawn over this one. */
  makeWay(printed = this.#log.through(Infinity)): void {
    this.#paint = undefined;
    this.#output.write(printed);
  }

  showEnding(): void {
    const ending = this.#view ? describeEnding(this.#table.match, this.#view, 0) : "";
    this.makeWay(this.#log.through(Infinity) + asText(faultLines(this.#table)) + ending);
  }
}
