/** What bots print, and the errors that they make, as lines that are safe to show. */

import type { Table } from "../arena/play/table.js";
import type { LogLine } from "../core/notes/notes.js";
import { printable } from "../core/values/text.js";

type Source = Pick<Table, "match" | "faults">;

export function describeLogLine({ match }: Source, { seat, turn, text }: LogLine): string {
  return `[${match.names[seat]}, ${describeTurn(turn)}] ${printableLine(text)}`;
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

/** Hands out each line of the log once. */
export class LogReader {
  readonly #source: Source;
  #read = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  /** The unread lines up to the end of `turn`, as text. */
  through(turn: number): string {
    const log = this.#source.match.notes.logs;
    const first = this.#read;
    while (this.#read < log.length && log[this.#read].turn <= turn) this.#read++;
    return asText(log.slice(first, this.#read).map((line) => describeLogLine(this.#source, line)));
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
