/** The screen that playing and watching share: a title, the board, notes under it, and the keys. */

import type { CatalogueEntry, Screen, TextView } from "../../catalogue/entry.js";
import type { Flags } from "../../catalogue/flags.js";
import {
  type BoardView,
  badge,
  COLORS,
  type FullScreen,
  type KeyHelp,
  type Line,
  type Mouse,
  type Picture,
  type Spot,
  usesUnicode,
} from "../../catalogue/full-screen.js";
import type { Mark } from "../../catalogue/marks.js";
import type { State } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Size } from "../../core/values/checks.js";
import { printable } from "../../core/values/text.js";
import { describeEnding } from "../ending.js";
import type { Input } from "./input.js";
import { bar, blank, centred, fitted, keyBar, widthOf, wrapped } from "./lines.js";
import { labelsOf, spotUnder, withMarks } from "./marked-picture.js";
import { helpPage, type Reader } from "./reader.js";
import type { Terminal } from "./terminal.js";
import { clamp, Viewport } from "./viewport.js";

/** The title, the status line and the keys. */
const FIXED_ROWS = 3;
/** At a pinch: the status, one line for notes, and the keys. */
const TIGHT_ROWS = 3;
const LEAST_NOTE_ROWS = 2;
const USUAL_NOTE_ROWS = 4;
const SMALLEST = { columns: 24, rows: 8 };

const SCROLLS: Readonly<Record<string, readonly [number, number]>> = {
  "shift-left": [-8, 0],
  "shift-right": [8, 0],
  "shift-up": [0, -4],
  "shift-down": [0, 4],
  pageup: [0, -12],
  pagedown: [0, 12],
};
const SCROLL_HELP = { keys: "shift+arrows", does: "scroll a large board (or the wheel)" };
const ALWAYS = [
  { keys: "?", does: "help" },
  { keys: "q", does: "quit" },
];

/** What a game is shown with. */
export interface StageSetup {
  readonly entry: CatalogueEntry;
  readonly fullScreen: FullScreen;
  readonly board: unknown;
  readonly flags: Flags;
  /** Beside the title: the seed, or the replay's file. */
  readonly caption: string;
  readonly terminal: Terminal;
}

export interface Frame {
  readonly state: State;
  readonly playing: boolean;
  /** At the right of the title. */
  readonly counters: string;
  readonly marks?: readonly Mark[];
  /** Takes the place of the game's own note. */
  readonly message?: string;
  /** How the game ended, which is shown with emphasis. */
  readonly ending?: { readonly text: string; readonly color: number };
  /** The last of these fill the rows that are left. Undefined while no bot has printed. */
  readonly log?: readonly Line[];
  /** Just above the keys. */
  readonly footer?: Line;
  readonly keys: readonly KeyHelp[];
}

interface Parts {
  readonly picture: Picture;
  readonly status: Line;
  readonly notes: readonly Line[];
  /** The texts of drawings that their cells have no room for. */
  readonly labels: string;
}

export class Stage {
  readonly view: BoardView;
  readonly words: TextView;
  /** A page of text in front of the game. */
  reader?: Reader;
  readonly #setup: StageSetup;
  readonly #allKeys: () => readonly KeyHelp[];
  readonly #viewport = new Viewport();
  /** Where the picture was drawn last. */
  #window = { x: 0, y: 0, width: 0, height: 0 };
  #picture?: Picture;
  #working = false;

  constructor(setup: StageSetup, allKeys: () => readonly KeyHelp[]) {
    const { entry, fullScreen, board, flags, terminal } = setup;
    this.#setup = setup;
    this.#allKeys = allKeys;
    this.view = fullScreen.open(board, flags, terminal.screen);
    this.words = entry.textView(board, flags, terminal.screen);
  }

  get unicode(): boolean {
    return usesUnicode(this.#setup.flags, this.#setup.terminal.screen);
  }

  /** How a game that is over, or was left, ended. */
  ending(match: Match, seconds: number): string {
    const text = describeEnding(match, this.words, seconds);
    if (!this.view.afterword || !match.state.over || match.forfeits.length > 0) return text;
    const [verdict] = text.trim().split("\n");
    return `${verdict}\n${this.view.afterword(match.state, seconds).trimEnd()}\n`;
  }

  /** Deals with help, scrolling and the game's aids, and says whether `input` was one of them. */
  handle(input: Input, state: State): boolean {
    if (this.reader) {
      if (!this.reader.handle(input)) this.reader = undefined;
      return true;
    }
    if (input.type === "wheel") this.#viewport.scroll(4 * input.across, 2 * input.down);
    if (input.type !== "key") return input.type === "wheel";

    const { entry, fullScreen } = this.#setup;
    const aid = this.view.aids.find(({ keys }) => keys.includes(input.key));
    if (aid) {
      if (aid.slow) this.whileWorking(() => aid.press(state));
      else aid.press(state);
    } else if (input.key === "?") {
      const keys = [...this.#allKeys(), SCROLL_HELP, ALWAYS[1]];
      this.reader = helpPage(entry.title, fullScreen.rules, keys);
    } else if (input.key in SCROLLS) {
      this.#viewport.scroll(...SCROLLS[input.key]);
    } else {
      return false;
    }
    return true;
  }

  /** Says that there will be a wait, and then does the work. */
  whileWorking<T>(work: () => T): T {
    this.#working = true;
    this.#setup.terminal.redraw();
    this.#working = false;
    return work();
  }

  /** The same event as the picture sees it. Off the part that is in sight, it is off the picture. */
  inPicture(mouse: Mouse): Mouse {
    const { x, y, width, height } = this.#window;
    const [column, row] = [mouse.x - x, mouse.y - y];
    if (column < 0 || column >= width || row < 0 || row >= height)
      return { ...mouse, x: -1, y: -1 };
    return { ...mouse, x: column + this.#viewport.corner.x, y: row + this.#viewport.corner.y };
  }

  /** The column and row of the board that the mouse is on. */
  spotUnder(mouse: Mouse): Spot | undefined {
    const place = this.inPicture(mouse);
    return this.#picture && place.x >= 0 ? spotUnder(this.#picture, place) : undefined;
  }

  draw(screen: Screen, frame: Frame): Line[] {
    const { columns, rows } = screen;
    if (this.reader) return this.reader.draw(screen);
    if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
      this.#window = { x: 0, y: 0, width: 0, height: 0 };
      return wrapped("Enlarge the window, or press q.", columns).map((text) => [{ text }]);
    }
    const footer = frame.footer ? [frame.footer] : [];
    const height = rows - FIXED_ROWS - footer.length;
    const room = { width: columns, height: height - LEAST_NOTE_ROWS };
    const scene = this.view.draw(frame.state, room, frame.playing);
    const picture = withMarks(scene.picture, frame.marks ?? [], this.unicode);
    const fitsTightly = picture.height <= rows - TIGHT_ROWS && picture.width <= columns;
    const isTight = fitsTightly && picture.height > room.height;
    const labels = labelsOf(frame.marks ?? [], scene.picture);
    const texts = [frame.message ?? scene.note ?? "", isTight ? "" : labels];
    const notes = this.#notes(frame, texts, columns).slice(0, Math.floor(height / 2));
    const parts = { picture, status: trimmed(scene.status), notes, labels };
    this.#picture = picture;
    return [
      ...(isTight
        ? this.#tightLayout(screen, frame, parts)
        : this.#usualLayout(screen, frame, parts, room)),
      keyBar(frame.keys, ALWAYS, columns),
    ];
  }

  #usualLayout(
    { columns }: Screen,
    frame: Frame,
    { picture, status, notes }: Parts,
    room: Size,
  ): Line[] {
    const height = room.height + LEAST_NOTE_ROWS;
    const window = {
      width: Math.min(picture.width, columns),
      height: Math.min(picture.height, room.height, height - notes.length),
    };
    const spare = height - window.height;
    // The board keeps its place as notes come and go, unless they need its margin.
    const margin = Math.floor((spare - USUAL_NOTE_ROWS + 1) / 2);
    const above = frame.log ? 0 : clamp(margin, 0, spare - notes.length);
    const body: Line[] = [
      ...emptyRows(above),
      centred(status, columns),
      ...this.#board(picture, window, above + 2, columns),
      ...emptyRows(notes.length > 0 && spare - above > notes.length ? 1 : 0),
      ...notes,
    ];
    return [
      this.#title(frame.counters, picture, window, columns),
      ...body,
      ...lastLines(frame.log ?? [], height + 1 - body.length, columns),
      ...(frame.footer ? [frame.footer] : []),
    ];
  }

  /** To show all of a board, the status takes the title's place, and the notes the footer's. */
  #tightLayout(
    { columns, rows }: Screen,
    frame: Frame,
    { picture, status, notes, labels }: Parts,
  ): Line[] {
    const spare = rows - TIGHT_ROWS + 1 - picture.height;
    const shown = frame.ending ? notes.slice(0, spare) : notes;
    const window = { ...picture, height: picture.height - Math.max(0, shown.length - spare) };
    const log = [...(frame.log ?? [])];
    if (labels) log.push([{ text: `${labels}   `, bold: true }, ...(log.pop() ?? [])]);
    const footer =
      frame.footer && spare > shown.length + Math.min(log.length, 1) ? [frame.footer] : [];
    return [
      bar(status, [{ text: frame.counters }], columns),
      ...this.#board(picture, window, 1, columns),
      ...shown,
      ...lastLines(log, spare - shown.length - footer.length, columns),
      ...footer,
    ];
  }

  #board(picture: Picture, { width, height }: Size, top: number, columns: number): Line[] {
    const left = Math.floor((columns - width) / 2);
    this.#window = { x: left, y: top, width, height };
    return this.#viewport.draw(picture, this.#window).map((line) => [blank(left), ...line]);
  }

  #title(counters: string, picture: Picture, window: Size, columns: number): Line {
    const { entry, caption } = this.#setup;
    const beyond = this.#viewport.beyond(picture, window);
    const arrows = [...(this.unicode ? "←↑↓→" : "<^v>")].filter((_, way) => beyond[way]).join("");
    return bar(
      [
        { text: entry.title, bold: true, color: COLORS.gold },
        { text: `  ${printable(caption)}`, color: COLORS.faint },
      ],
      [{ text: arrows && `more ${arrows}   `, color: COLORS.blue }, { text: counters }],
      columns,
    );
  }

  #notes({ ending }: Frame, texts: readonly string[], columns: number): Line[] {
    const text = this.#working ? "Working it out..." : (ending?.text ?? texts.join("\n"));
    const paragraphs = text.split("\n").filter((paragraph) => paragraph.trim() !== "");
    return paragraphs.flatMap((paragraph, index) =>
      wrapped(paragraph.trim(), columns - 2).map((line) => {
        const span = ending && index === 0 ? badge(` ${line} `, ending.color) : { text: line };
        return centred([span], columns);
      }),
    );
  }
}

/** Exactly `count` rows, with the last of `lines` at their foot. */
function lastLines(lines: readonly Line[], count: number, columns: number): Line[] {
  const shown = count > 0 ? lines.slice(-count) : [];
  return [
    ...emptyRows(count - shown.length),
    ...shown.map((line) => fitted([blank(1), ...line], columns)),
  ];
}

function emptyRows(count: number): Line[] {
  return Array.from({ length: count }, () => []);
}

/** Without the gap that follows the last figure. */
function trimmed(status: Line): Line {
  return fitted(status, Math.max(0, widthOf(status) - 3));
}
