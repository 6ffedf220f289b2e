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
  usesUnicode,
} from "../../catalogue/full-screen.js";
import type { State } from "../../core/game.js";
import type { Match } from "../../core/match.js";
import type { Size } from "../../core/values/checks.js";
import { printable } from "../../core/values/text.js";
import { describeEnding } from "../ending.js";
import type { Input } from "./input.js";
import { bar, blank, centred, fitted, keyBar, widthOf, wrapped } from "./lines.js";
import { helpPage, type Reader } from "./reader.js";
import type { Terminal } from "./terminal.js";
import { clamp, Viewport } from "./viewport.js";

/** The title, the status line and the keys. */
const FIXED_ROWS = 3;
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
export interface Production {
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

export class Stage {
  readonly view: BoardView;
  readonly words: TextView;
  /** A page of text in front of the game. */
  reader?: Reader;
  readonly #production: Production;
  readonly #allKeys: () => readonly KeyHelp[];
  readonly #viewport = new Viewport();
  /** Where the picture was drawn last. */
  #window = { x: 0, y: 0, width: 0, height: 0 };
  #working = false;

  constructor(production: Production, allKeys: () => readonly KeyHelp[]) {
    const { entry, fullScreen, board, flags, terminal } = production;
    this.#production = production;
    this.#allKeys = allKeys;
    this.view = fullScreen.open(board, flags, terminal.screen);
    this.words = entry.textView(board, flags, terminal.screen);
  }

  get unicode(): boolean {
    return usesUnicode(this.#production.flags, this.#production.terminal.screen);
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

    const { entry, fullScreen, terminal } = this.#production;
    const aid = this.view.aids.find(({ keys }) => keys.includes(input.key));
    if (aid) {
      this.#working = aid.slow === true;
      if (this.#working) terminal.redraw();
      this.#working = false;
      aid.press(state);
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

  /** The same event as the picture sees it. Off the part that is in sight, it is off the picture. */
  inPicture(mouse: Mouse): Mouse {
    const { x, y, width, height } = this.#window;
    const [column, row] = [mouse.x - x, mouse.y - y];
    if (column < 0 || column >= width || row < 0 || row >= height)
      return { ...mouse, x: -1, y: -1 };
    return { ...mouse, x: column + this.#viewport.corner.x, y: row + this.#viewport.corner.y };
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
    const { picture, status, note } = this.view.draw(frame.state, room, frame.playing);
    const notes = this.#notes(frame, note, columns).slice(0, Math.floor(height / 2));

    const window = {
      width: Math.min(picture.width, columns),
      height: Math.min(picture.height, room.height, height - notes.length),
    };
    const spare = height - window.height;
    // The board keeps its place as notes come and go, unless they need its margin.
    const margin = Math.floor((spare - USUAL_NOTE_ROWS + 1) / 2);
    const above = frame.log ? 0 : clamp(margin, 0, spare - notes.length);
    const left = Math.floor((columns - window.width) / 2);
    this.#window = { ...window, x: left, y: above + 2 };
    const body: Line[] = [
      ...emptyRows(above),
      centred(trimmed(status), columns),
      ...this.#viewport.draw(picture, window).map((line) => [blank(left), ...line]),
      ...emptyRows(notes.length > 0 && spare - above > notes.length ? 1 : 0),
      ...notes,
    ];
    const rowsLeft = height + 1 - body.length;
    const log = rowsLeft > 0 ? (frame.log ?? []).slice(-rowsLeft) : [];
    return [
      this.#title(frame.counters, picture, window, columns),
      ...body,
      ...emptyRows(rowsLeft - log.length),
      ...log.map((line) => fitted([blank(1), ...line], columns)),
      ...footer,
      keyBar(frame.keys, ALWAYS, columns),
    ];
  }

  #title(counters: string, picture: Picture, window: Size, columns: number): Line {
    const { entry, caption } = this.#production;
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

  #notes({ message, ending }: Frame, note: string | undefined, columns: number): Line[] {
    const text = this.#working ? "Working it out..." : (ending?.text ?? message ?? note ?? "");
    const paragraphs = text.split("\n").filter((paragraph) => paragraph.trim() !== "");
    return paragraphs.flatMap((paragraph, index) =>
      wrapped(paragraph.trim(), columns - 2).map((line) => {
        const span = ending && index === 0 ? badge(` ${line} `, ending.color) : { text: line };
        return centred([span], columns);
      }),
    );
  }
}

function emptyRows(count: number): Line[] {
  return Array.from({ length: count }, () => []);
}

/** Without the gap that follows the last figure. */
function trimmed(status: Line): Line {
  return fitted(status, Math.max(0, widthOf(status) - 3));
}
