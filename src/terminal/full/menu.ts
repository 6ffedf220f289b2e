/** What `gridarena` alone shows: the games, and ways to start each. */
import type { Screen } from "../../catalogue/entry.js";
import {
  badge,
  COLORS,
  type Line,
  type Mouse,
  type Picture,
  POSTER_ROOM,
} from "../../catalogue/full-screen.js";
import { CATALOGUE } from "../../games/index.js";
import { type QuitSignals, withQuitSignals } from "../quit-signals.js";
import type { Input } from "./input.js";
import { bar, blank, centred, fitted, keyBar, widthOf } from "./lines.js";
import { type Page, withTerminal } from "./terminal.js";
import { Viewport } from "./viewport.js";

const GAMES = CATALOGUE.flatMap(({ game, title, fullScreen }) =>
  fullScreen ? [{ id: game.id, title, ...fullScreen }] : [],
);

const LOGO = [
  "▄▀▀▀ █▀▀▄ █ █▀▀▄ ▄▀▀▄ █▀▀▄ █▀▀▀ █▄ █ ▄▀▀▄",
  "█ ▀█ █▀▀▄ █ █  █ █▀▀█ █▀▀▄ █▀▀  █ ▀█ █▀▀█",
  " ▀▀▀ ▀  ▀ ▀ ▀▀▀  ▀  ▀ ▀  ▀ ▀▀▀▀ ▀  ▀ ▀  ▀",
];
const LIST_WIDTH = 34;
const TAB_GAP = 3;
/** Rows: the tabs, the tagline with a gap on each side, the poster, a gap and the command. */
const BODY_HEIGHT = 4 + POSTER_ROOM.height + 2;

const KEYS = [
  { keys: "enter", does: "start" },
  { keys: "up/down", does: "choose" },
  { keys: "left/right", does: "another game" },
];

/** Hands each choice to `run` as a command line, and comes back when that is done. */
export function runMenu(run: (args: string[]) => Promise<void>): Promise<void> {
  const menu = new Menu();
  return withTerminal(async (terminal) => {
    while (!terminal.interrupted) {
      const args = await withQuitSignals(async (quitting) => {
        await terminal.show(menu.opened(quitting), quitting.left);
        return menu.chosen;
      });
      if (!args) return;
      await run(args);
    }
  });
}

class Menu implements Page {
  chosen?: string[];
  #quitting?: QuitSignals;
  #game = 0;
  #setup = 0;
  readonly #posters: Picture[] = [];
  /** Where the tabs and the list were drawn last. */
  #places = { tabsRow: 0, tabsLeft: 0, listRow: 0, listLeft: 0 };

  opened(quitting: QuitSignals): Page {
    this.#quitting = quitting;
    this.chosen = undefined;
    return this;
  }

  draw(screen: Screen): Line[] {
    const { columns, rows } = screen;
    const { tagline, setups } = GAMES[this.#game];
    const logo =
      screen.unicode && columns > LOGO[0].length && rows >= BODY_HEIGHT + LOGO.length + 4
        ? [...LOGO, ""]
        : [];
    const roomy = columns >= LIST_WIDTH + POSTER_ROOM.width + 2 && rows >= BODY_HEIGHT + 2;
    const poster = roomy ? this.#poster(screen) : [];
    const height = roomy ? POSTER_ROOM.height : setups.length;
    const listTop = roomy ? 2 : 0;
    const listLeft = Math.floor((columns - LIST_WIDTH - (roomy ? POSTER_ROOM.width : 0)) / 2);
    const above = Math.max(0, Math.ceil((rows - 2 - logo.length - height - 6) / 2));
    const tabs = this.#tabs();
    const tabsRow = 1 + above + logo.length;
    const tabsLeft = Math.max(0, Math.floor((columns - widthOf(tabs)) / 2));
    this.#places = { tabsRow, tabsLeft, listRow: tabsRow + 4 + listTop, listLeft };

    const body: Line[] = [
      ...Array.from({ length: above }, () => []),
      ...logo.map((text) => centred([{ text, color: COLORS.gold, bold: true }], columns)),
      centred(tabs, columns),
      [],
      centred([{ text: tagline }], columns),
      [],
      ...Array.from({ length: height }, (_, row) => [
        blank(listLeft),
        ...fitted(this.#listLine(row - listTop), LIST_WIDTH),
        ...centred(poster[row] ?? [], POSTER_ROOM.width),
      ]),
      [],
      centred([{ text: `$ gridarena ${this.#args().join(" ")}`, color: COLORS.faint }], columns),
    ];
    const more = { text: "gridarena --help lists every command", color: COLORS.faint };
    return [
      bar([{ text: "gridarena", bold: true, color: COLORS.gold }], roomy ? [more] : [], columns),
      ...Array.from({ length: rows - 2 }, (_, row) => body[row] ?? []),
      keyBar(KEYS, [{ keys: "q", does: "quit" }], columns),
    ];
  }

  handle(input: Input): void {
    if (this.chosen) return;
    if (input.type === "key") this.#press(input.key);
    else if (input.type === "wheel") this.#move(0, input.down);
    else if (input.button === "left" && input.type === "release") this.#click(input);
  }

  #press(key: string): void {
    if (key === "q" || key === "escape") this.#quitting?.quit();
    else if (key === "enter" || key === "space") this.#start();
    else if (key === "left" || key === "a") this.#move(-1, 0);
    else if (key === "right" || key === "d" || key === "tab") this.#move(1, 0);
    else if (key === "up" || key === "w") this.#move(0, -1);
    else if (key === "down" || key === "s") this.#move(0, 1);
  }

  #click({ x, y }: Mouse): void {
    const { tabsRow, tabsLeft, listRow, listLeft } = this.#places;
    const tabs = this.#tabs();
    const game = GAMES.findIndex((_, i) => x < tabsLeft + widthOf(tabs.slice(0, 2 * i + 2)));
    const inList = x >= listLeft && x < listLeft + LIST_WIDTH;
    if (y === tabsRow && x >= tabsLeft && game >= 0) {
      this.#move(game - this.#game, 0);
    } else if (inList && GAMES[this.#game].setups[y - listRow]) {
      this.#setup = y - listRow;
      this.#start();
    }
  }

  #move(games: number, setups: number): void {
    this.#game = (this.#game + games + GAMES.length) % GAMES.length;
    const { length } = GAMES[this.#game].setups;
    this.#setup = games === 0 ? (this.#setup + setups + length) % length : 0;
  }

  #start(): void {
    this.chosen = this.#args();
    this.#quitting?.quit();
  }

  #args(): string[] {
    const { id, setups } = GAMES[this.#game];
    const { command, flags } = setups[this.#setup];
    return [command, id, ...flags.split(" ").filter(Boolean)];
  }

  /** A gap and then a title, for each game. */
  #tabs(): Line {
    return GAMES.flatMap(({ title }, game) => [
      blank(game === 0 ? 0 : TAB_GAP),
      game === this.#game
        ? badge(` ${title} `, COLORS.gold)
        : { text: ` ${title} `, background: COLORS.bar },
    ]);
  }

  #listLine(setup: number): Line {
    const label = GAMES[this.#game].setups[setup]?.label;
    if (label === undefined) return [];
    const selected = setup === this.#setup;
    return [
      selected ? { text: `> ${label}`, color: COLORS.gold, bold: true } : { text: `  ${label}` },
    ];
  }

  #poster(screen: Screen): Line[] {
    this.#posters[this.#game] ??= GAMES[this.#game].poster(screen);
    const picture = this.#posters[this.#game];
    const width = Math.min(picture.width, POSTER_ROOM.width);
    const height = Math.min(picture.height, POSTER_ROOM.height);
    const above = Array.from({ length: (POSTER_ROOM.height - height) / 2 }, (): Line => []);
    return [...above, ...new Viewport().draw(picture, { width, height })];
  }
}
