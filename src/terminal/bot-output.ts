/** What bots print, and the errors that they make, as lines that are safe to show. */

import type { Table } from "../arena/play/table.js";
import { spellCell } from "../catalogue/marks.js";
import type { Drawing } from "../core/notes/draw.js";
import type { LogLine } from "../core/notes/notes.js";
import { printable } from "../core/values/text.js";

type Source = Pick<Table, "match" | "faults">;

const MOST_CELLS_LISTED = 12;

export function describeLogLine({ match }: Source, { seat, turn, text }: LogLine): string {
  return `[${match.names[seat]}, ${describeTurn(turn)}] ${printableLine(text)}`;
}

/** A drawing in words, for where there is no picture to lay it on. */
function describeDrawing(source: Source, drawing: Drawing): string {
  const { cells, color, text, path } = drawing;
  const listed = cells.slice(0, MOST_CELLS_LISTED).map(spellCell).join(" ");
  const more =
    cells.length > MOST_CELLS_LISTED ? `and ${cells.length - MOST_CELLS_LISTED} more` : "";
  const words = [
    path ? "drew a path in" : "drew in",
    `${color}:`,
    listed,
    more,
    text && `"${text}"`,
  ];
  return describeLogLine(source, { ...drawing, text: words.filter(Boolean).join(" ") });
}

/** Each bot's first error, with its own stack trace. */
export function faultLines({ match, faults }: Source): string[] {
  return faults.flatMap((fault, seat) =>
    fault
      ? [
          `${match.names[seat]} failed (${describeTurn(fault.turn)}):`,
          ...fault.detail.trimEnd().split(/\r?\n/).map(printableLine),
        ]
      : [],
  );
}

/** Hands out each printed line once, and each drawing too if it is asked to. */
export class NoteReader {
  readonly #source: Source;
  readonly #withDrawings: boolean;
  readonly #read = { logs: 0, drawings: 0 };

  constructor(source: Source, { withDrawings }: { withDrawings: boolean }) {
    this.#source = source;
    this.#withDrawings = withDrawings;
  }

  /** What is unread up to the end of `turn`, as text. */
  through(turn: number): string {
    const { logs, drawings } = this.#source.match.notes;
    const printed = logs.slice(...this.#advance("logs", turn));
    const drawn = this.#withDrawings ? drawings.slice(...this.#advance("drawings", turn)) : [];
    return asText([
      ...printed.map((line) => describeLogLine(this.#source, line)),
      ...drawn.map((drawing) => describeDrawing(this.#source, drawing)),
    ]);
  }

  #advance(kind: "logs" | "drawings", turn: number): [first: number, end: number] {
    const notes = this.#source.match.notes[kind];
    const first = this.#read[kind];
    while (notes[this.#read[kind]]?.turn <= turn) this.#read[kind]++;
    return [first, this.#read[kind]];
  }
}

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

function describeTurn(turn: number): string {
  return turn === 0 ? "preprocessing" : `turn ${turn}`;
}

export function printableLine(text: string): string {
  return printable(text.replaceAll("\t", "  "));
}
