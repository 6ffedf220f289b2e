/** A page of text that scrolls: the help, or what the bots have printed. */
import type { Screen } from "../../catalogue/entry.js";
import { COLORS, type KeyHelp, type Line } from "../../catalogue/full-screen.js";
import type { Input } from "./input.js";
import { bar, blank, keyBar, wrapped } from "./lines.js";
import { clamp } from "./viewport.js";

const BARS = 2;
const MARGIN = 2;
const KEY_COLUMN = 16;

export class Reader {
  readonly #title: string;
  readonly #linesFor: (columns: number) => readonly Line[];
  #top = 0;
  #firstTop?: () => number;
  #height = 1;

  /** `firstTop` gives the line to open at, once the lines are laid out. */
  constructor(
    title: string,
    linesFor: (columns: number) => readonly Line[],
    firstTop?: () => number,
  ) {
    this.#title = title;
    this.#linesFor = linesFor;
    this.#firstTop = firstTop;
  }

  draw({ columns, rows }: Screen): Line[] {
    const lines = this.#linesFor(Math.max(1, columns - 2 * MARGIN));
    this.#height = Math.max(1, rows - BARS);
    this.#top = clamp(this.#firstTop?.() ?? this.#top, 0, lines.length - this.#height);
    this.#firstTop = undefined;
    const last = Math.min(this.#top + this.#height, lines.length);
    const scrolls = lines.length > this.#height;
    const place = scrolls ? `lines ${this.#top + 1}-${last} of ${lines.length}` : "";
    return [
      bar([{ text: this.#title, bold: true }], [{ text: place }], columns),
      ...Array.from({ length: this.#height }, (_, row) => [
        blank(MARGIN),
        ...(lines[this.#top + row] ?? []),
      ]),
      keyBar(
        scrolls ? [{ keys: "arrows", does: "scroll" }] : [],
        [{ keys: scrolls ? "any other key" : "any key", does: "back" }],
        columns,
      ),
    ];
  }

  /** Says whether the page stays open. */
  handle(input: Input): boolean {
    if (input.type === "wheel") this.#top += 3 * input.down;
    if (input.type !== "key") return true;
    const steps: Record<string, number> = {
      up: -1,
      down: 1,
      pageup: -this.#height,
      pagedown: this.#height,
      home: -Number.MAX_SAFE_INTEGER,
      end: Number.MAX_SAFE_INTEGER,
    };
    this.#top += steps[input.key] ?? 0;
    return input.key in steps;
  }
}

export function helpPage(
  title: string,
  rules: readonly string[],
  keys: readonly KeyHelp[],
): Reader {
  return new Reader(`${title}: help`, (columns) => [
    [],
    ...rules.flatMap((rule) => [...wrapped(rule, columns).map((text) => [{ text }]), []]),
    ...keys.map(({ keys, does, detail }) => [
      { text: keys.padEnd(KEY_COLUMN), color: COLORS.gold, bold: true },
      { text: detail ?? does },
    ]),
  ]);
}
