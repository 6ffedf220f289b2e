/** Watching on the whole screen: bots at play, or a replay. */

import { secondsNow } from "../../arena/play/clock.js";
import { Timeline } from "../../arena/play/timeline.js";
import type { Screen } from "../../catalogue/entry.js";
import { COLORS, type KeyHelp, type Line, type Mouse } from "../../catalogue/full-screen.js";
import type { LogLine } from "../../core/notes/notes.js";
import { asText, describeLogLine, faultLines } from "../bot-output.js";
import { type Broadcast, naturalDelay } from "../broadcast.js";
import type { QuitSignals } from "../quit-signals.js";
import type { Input } from "./input.js";
import { blank, wrapped } from "./lines.js";
import { Reader } from "./reader.js";
import { type Production, Stage } from "./stage.js";
import type { Page } from "./terminal.js";
import { clamp } from "./viewport.js";

const SLOWEST = 1 / 8;
const FASTEST = 64;
/** The footer's columns before the progress bar, and after it. */
const LABEL_WIDTH = 16;
const END_WIDTH = 1;

const PAUSE = { keys: "space", does: "pause", detail: "pause or go on; at the end, start again" };
const STEP = { keys: "left/right", does: "step", detail: "one turn back or on (or a and d)" };
const SPEED = { keys: "up/down", does: "speed", detail: "faster or slower (or + and -)" };
const JUMP = { keys: "home/end", does: "first or last turn; a click on the bar goes there" };
const OUTPUT = { keys: "l", does: "log", detail: "all that the bots printed, and their errors" };

/** Shows the game until the user leaves. Returns what should stay on the ordinary screen. */
export async function showOnScreen(
  production: Production,
  broadcast: Broadcast,
  quitting: QuitSignals,
  delayMs?: number,
): Promise<string> {
  const page = new ShowPage(production, broadcast, quitting, delayMs);
  await production.terminal.show(page, quitting.left);
  return asText(faultLines(broadcast)) + (broadcast.ended ? page.ending : "");
}

class ShowPage implements Page {
  readonly #broadcast: Broadcast;
  readonly #stage: Stage;
  readonly #timeline: Timeline;
  readonly #quitting: QuitSignals;
  readonly #delayMs?: number;
  #paused = false;
  #speed = 1;
  #lastStep = secondsNow();
  #ending?: string;
  #lastDrawn = "";
  #progressBar = { row: 0, width: 0 };

  constructor(
    production: Production,
    broadcast: Broadcast,
    quitting: QuitSignals,
    delayMs?: number,
  ) {
    this.#broadcast = broadcast;
    this.#quitting = quitting;
    this.#delayMs = delayMs;
    this.#timeline = new Timeline(broadcast.match);
    this.#stage = new Stage(production, () => [PAUSE, STEP, SPEED, JUMP, ...this.#otherKeys()]);
  }

  /** Only for a game that has ended. */
  get ending(): string {
    const { match, seconds = 0 } = this.#broadcast;
    this.#ending ??= this.#stage.ending(match, seconds);
    return this.#ending;
  }

  draw(screen: Screen): Line[] {
    const { state, turn, length } = this.#timeline;
    const { ended } = this.#broadcast;
    const log = this.#log;
    this.#lastDrawn = this.#signature();
    return this.#stage.draw(screen, {
      state,
      playing: false,
      counters: `Turn ${turn} of ${length}${ended ? "" : "+"}`,
      ending: this.#isAtEnd() ? { text: this.ending, color: COLORS.gold } : undefined,
      log: log.length > 0 || this.#hasFaults() ? this.#recentOutput(screen.rows) : undefined,
      footer: this.#footer(screen),
      keys: [PAUSE, STEP, SPEED, ...this.#otherKeys()],
    });
  }

  tick(): boolean {
    const { turn, length } = this.#timeline;
    const delayMs = this.#delayMs ?? naturalDelay(this.#broadcast, this.#stage.words.frameDelayMs);
    const delay = delayMs / 1000 / this.#speed;
    const now = secondsNow();
    if (this.#paused || this.#stage.reader || turn === length) {
      this.#lastStep = now;
    } else if (now - this.#lastStep >= delay) {
      const turns = delay === 0 ? length : Math.floor((now - this.#lastStep) / delay);
      this.#timeline.seek(turn + turns);
      this.#lastStep += turns * delay;
    }
    return this.#signature() !== this.#lastDrawn;
  }

  handle(input: Input): void {
    if (this.#stage.handle(input, this.#timeline.state) || input.type === "wheel") return;
    if (input.type === "key") this.#press(input.key);
    else this.#point(input);
  }

  #press(key: string): void {
    const { turn, length } = this.#timeline;
    const isOneOf = (...keys: string[]): boolean => keys.includes(key);
    if (key === "q") this.#quitting.quit();
    else if (isOneOf("space", "enter", "p")) this.#togglePause();
    else if (isOneOf("left", "a", ",")) this.#holdAt(turn - 1);
    else if (isOneOf("right", "d", ".")) this.#holdAt(turn + 1);
    else if (key === "home") this.#holdAt(0);
    else if (key === "end") this.#timeline.seek(length);
    else if (isOneOf("up", "w", "+", "=")) this.#speed = Math.min(2 * this.#speed, FASTEST);
    else if (isOneOf("down", "s", "-")) this.#speed = Math.max(this.#speed / 2, SLOWEST);
    else if (key === "l") this.#stage.reader = this.#outputPage();
  }

  #point({ type, x, y }: Mouse): void {
    const { row, width } = this.#progressBar;
    if (type === "release" || y !== row || x < LABEL_WIDTH - 1) return;
    this.#holdAt(Math.round(((x - LABEL_WIDTH) / (width - 1)) * this.#timeline.length));
  }

  #togglePause(): void {
    this.#paused = !this.#paused && !this.#isAtEnd();
    if (this.#isAtEnd()) this.#timeline.seek(0);
  }

  #holdAt(turn: number): void {
    this.#paused = true;
    this.#timeline.seek(turn);
  }

  #footer({ columns, rows }: Screen): Line {
    const { turn, length } = this.#timeline;
    const width = Math.max(2, columns - LABEL_WIDTH - END_WIDTH);
    const done = clamp(Math.round((width * turn) / Math.max(length, 1)), 0, width);
    const [full, empty] = this.#stage.unicode ? "━─" : "=-";
    const speed = this.#speed < 1 ? `1/${1 / this.#speed}` : this.#speed;
    this.#progressBar = { row: rows - 2, width };
    return [
      blank(1),
      { text: `${this.#activity()} ${speed}x`.padEnd(LABEL_WIDTH - 1), bold: true },
      { text: full.repeat(done), color: COLORS.gold },
      { text: empty.repeat(width - done), color: COLORS.faint },
    ];
  }

  #activity(): string {
    if (this.#isAtEnd()) return "Ended";
    if (this.#paused) return "Paused";
    return this.#timeline.turn === this.#timeline.length ? "Thinking" : "Playing";
  }

  /** What was printed up to the turn on show, or during the one that is being thought about. */
  #recentOutput(most: number): Line[] {
    const { turn, length } = this.#timeline;
    const log = this.#log;
    const end = log.findLastIndex((line) => line.turn <= turn || turn === length) + 1;
    const printed = log.slice(Math.max(0, end - most), end);
    const lines = printed.map((line) => [
      { text: describeLogLine(this.#broadcast, line), color: COLORS.faint },
    ]);
    const failed = this.#broadcast.faults.some((fault) => fault && fault.turn <= turn + 1);
    const notice = { text: "A bot failed. Press l for its stack trace.", color: COLORS.red };
    return failed ? [...lines, [notice]] : lines;
  }

  /** As it stands now: a page that grew while it was read would never keep still. */
  #outputPage(): Reader {
    const printed = this.#log.map((line) => describeLogLine(this.#broadcast, line));
    const faults = faultLines(this.#broadcast);
    const texts = printed.length + faults.length > 0 ? printed : ["No bot has printed anything."];
    let laidOut: { columns: number; lines: Line[] } | undefined;
    const linesFor = (columns: number): Line[] => {
      const inColor = (all: string[], color: number): Line[] =>
        all.flatMap((each) => wrapped(each, columns)).map((text) => [{ text, color }]);
      if (laidOut?.columns !== columns) {
        laidOut = {
          columns,
          lines: [...inColor(texts, COLORS.text), ...inColor(faults, COLORS.red)],
        };
      }
      return laidOut.lines;
    };
    return new Reader("What the bots printed", linesFor, true);
  }

  #otherKeys(): KeyHelp[] {
    const hasOutput = this.#log.length > 0 || this.#hasFaults();
    return [...(hasOutput ? [OUTPUT] : []), ...this.#stage.view.aids.map(({ help }) => help)];
  }

  get #log(): readonly LogLine[] {
    return this.#broadcast.match.notes.logs;
  }

  #hasFaults(): boolean {
    return this.#broadcast.faults.some(Boolean);
  }

  #isAtEnd(): boolean {
    return this.#broadcast.ended && this.#timeline.turn === this.#timeline.length;
  }

  /** All that can change with no key pressed. */
  #signature(): string {
    const { ended } = this.#broadcast;
    const log = this.#log;
    return [this.#timeline.turn, this.#timeline.length, ended, log.length].join();
  }
}
