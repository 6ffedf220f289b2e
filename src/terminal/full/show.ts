/** Watching on the whole screen: bots at play, or a replay. */

import { secondsNow } from "../../arena/play/clock.js";
import { Timeline } from "../../arena/play/timeline.js";
import type { CatalogueEntry, Screen } from "../../catalogue/entry.js";
import {
  COLORS,
  type KeyHelp,
  type Line,
  type Mouse,
  type Span,
} from "../../catalogue/full-screen.js";
import { drawnMarks, mistakeMarks, nameCell } from "../../catalogue/marks.js";
import type { Mistake } from "../../catalogue/review.js";
import type { LogLine } from "../../core/notes/notes.js";
import { asText, faultLines } from "../bot-output.js";
import { type Broadcast, naturalDelay } from "../broadcast.js";
import type { QuitSignals } from "../quit-signals.js";
import type { Input } from "./input.js";
import { blank } from "./lines.js";
import { MistakeGuide } from "./mistake-guide.js";
import { outputPage, recentOutput } from "./output-page.js";
import { Stage, type StageSetup } from "./stage.js";
import type { Page } from "./terminal.js";
import { clamp } from "./viewport.js";

const SLOWEST = 1 / 8;
const FASTEST = 64;
/** The footer's columns before the progress bar, and after it. */
const LABEL_WIDTH = 16;
const END_WIDTH = 1;
/** Mistakes on the progress bar. More would hide it. */
const MOST_MARKS = 12;

const PAUSE = { keys: "space", does: "pause", detail: "pause or go on; at the end, start again" };
const STEP = { keys: "left/right", does: "step", detail: "one turn back or on (or a and d)" };
const SPEED = { keys: "up/down", does: "speed", detail: "faster or slower (or + and -)" };
const JUMP = { keys: "home/end", does: "first or last turn; a click on the bar goes there" };
const WORST = {
  keys: "m",
  does: "mistakes",
  detail: "go to the worst mistake, and again for the next worst",
};
const NEIGHBORS = { keys: "[ and ]", does: "the mistake before, or after" };
const POINT = { keys: "click", does: "name a cell as a bot does" };
const OUTPUT = { keys: "l", does: "log", detail: "all that the bots printed, and their errors" };

interface Pace {
  readonly delayMs?: number;
  /** Where to stand still: how many turns are played on that board. */
  readonly stop?: number;
}

/** Shows the game until the user leaves. Returns what should stay on the ordinary screen. */
export async function showOnScreen(
  setup: StageSetup,
  broadcast: Broadcast,
  quitting: QuitSignals,
  pace: Pace,
): Promise<string> {
  const page = new ShowPage(setup, broadcast, quitting, pace);
  await setup.terminal.show(page, quitting.left);
  return asText(faultLines(broadcast)) + (broadcast.ended ? page.ending : "");
}

class ShowPage implements Page {
  readonly #broadcast: Broadcast;
  readonly #entry: CatalogueEntry;
  readonly #stage: Stage;
  readonly #timeline: Timeline;
  readonly #quitting: QuitSignals;
  readonly #delayMs?: number;
  /** Until the game is over, or the audience takes charge. */
  #stop?: number;
  #paused = false;
  #speed = 1;
  #lastStep = secondsNow();
  #ending?: string;
  #guide?: MistakeGuide;
  /** The answer to the last key, if it could do nothing. */
  #message?: string;
  #lastKey = "";
  #lastDrawn = "";
  #progressBar = { row: 0, width: 0 };

  constructor(setup: StageSetup, broadcast: Broadcast, quitting: QuitSignals, pace: Pace) {
    this.#broadcast = broadcast;
    this.#entry = setup.entry;
    this.#quitting = quitting;
    this.#delayMs = pace.delayMs;
    this.#stop = pace.stop;
    this.#timeline = new Timeline(broadcast.match);
    this.#timeline.seek(pace.stop ?? broadcast.takenOverAt ?? 0);
    this.#stage = new Stage(setup, () => [
      PAUSE,
      STEP,
      SPEED,
      JUMP,
      WORST,
      NEIGHBORS,
      POINT,
      ...this.#otherKeys(),
    ]);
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
    const mistake = this.#paused ? this.#guide?.on(turn + 1) : undefined;
    const { match } = this.#broadcast;
    const drawn = drawnMarks(match.game, match.board, match.notes.drawings, turn);
    const message = this.#message ?? (mistake && this.#guide?.describe(mistake));
    this.#lastDrawn = this.#signature();
    return this.#stage.draw(screen, {
      state,
      playing: false,
      counters: `Turn ${turn} of ${length}${ended ? "" : "+"}`,
      marks: mistake ? [...drawn, ...mistakeMarks(mistake)] : drawn,
      message,
      ending: this.#isAtEnd() && !message ? { text: this.ending, color: COLORS.gold } : undefined,
      log:
        log.length > 0 || this.#hasFaults()
          ? recentOutput(this.#broadcast, turn, screen.rows)
          : undefined,
      footer: this.#footer(screen),
      keys: [PAUSE, STEP, WORST, ...this.#otherKeys(), SPEED],
    });
  }

  tick(): boolean {
    const { turn, length } = this.#timeline;
    const delayMs = this.#delayMs ?? naturalDelay(this.#broadcast, this.#stage.words.frameDelayMs);
    const delay = delayMs / 1000 / this.#speed;
    const now = secondsNow();
    if (this.#stop !== undefined) return this.#hurryTo(this.#stop);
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
    if (input.type !== "release") this.#message = undefined;
    this.#stop = undefined;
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
    else if (key === "l") this.#stage.reader = outputPage(this.#broadcast, turn);
    else if (key === "m")
      this.#goToMistake((guide, at) => guide.nextWorst(at, this.#lastKey === "m"));
    else if (key === "[") this.#goToMistake((guide, at) => guide.neighbor(at, -1));
    else if (key === "]") this.#goToMistake((guide, at) => guide.neighbor(at, 1));
    this.#lastKey = key;
    if (this.#paused) this.#study();
  }

  /** The bots may not have come so far yet. Says whether there is anything new to draw. */
  #hurryTo(stop: number): boolean {
    this.#holdAt(stop);
    if (this.#study()) this.#stop = undefined;
    return this.#stop === undefined || this.#signature() !== this.#lastDrawn;
  }

  #point(mouse: Mouse): void {
    const { type, x, y } = mouse;
    const { row, width } = this.#progressBar;
    if (type === "release") return;
    const spot = this.#stage.spotUnder(mouse);
    if (spot) this.#message = nameCell(this.#entry, this.#broadcast.match.board, spot);
    if (spot || y !== row || x < LABEL_WIDTH - 1) return;
    this.#holdAt(Math.round(((x - LABEL_WIDTH) / (width - 1)) * this.#timeline.length));
    this.#study();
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
    const bar = Array.from(
      { length: width },
      (_, column): Span =>
        column < done ? { text: full, color: COLORS.gold } : { text: empty, color: COLORS.faint },
    );
    for (const mistake of this.#guide?.mistakes.slice(0, MOST_MARKS) ?? []) {
      bar[Math.round(((width - 1) * (mistake.turn - 1)) / length)] = {
        text: "!",
        color: COLORS.red,
        bold: true,
      };
    }
    this.#progressBar = { row: rows - 2, width };
    return [
      blank(1),
      { text: `${this.#activity()} ${speed}x`.padEnd(LABEL_WIDTH - 1), bold: true },
      ...bar,
    ];
  }

  #activity(): string {
    if (this.#isAtEnd()) return "Ended";
    if (this.#paused) return "Paused";
    return this.#timeline.turn === this.#timeline.length ? "Thinking" : "Playing";
  }

  /** Worked out when the game is over, and the audience first stops to look. */
  #study(): MistakeGuide | undefined {
    const { ended, match } = this.#broadcast;
    if (ended)
      this.#guide ??= this.#stage.whileWorking(() => new MistakeGuide(this.#entry, match.replay()));
    return this.#guide;
  }

  #goToMistake(choose: (guide: MistakeGuide, turn: number) => Mistake | undefined): void {
    const guide = this.#study();
    const mistake = guide && choose(guide, this.#timeline.turn + 1);
    if (mistake) this.#holdAt(mistake.turn - 1);
    else this.#message = guide?.whyNone ?? "Mistakes are looked for once the game is over.";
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
