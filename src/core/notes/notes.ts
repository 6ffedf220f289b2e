/** What the bots of one game print and draw. None of it has any effect on play. */
import { InputError } from "../errors.js";
import type { Game } from "../game.js";
import { counted } from "../values/text.js";
import { checkDrawing, type Drawing } from "./draw.js";
import { Ends } from "./ends.js";

/** What is kept for one bot in one game: characters printed, and cells drawn. */
export const MAX_LOG_LENGTH = 200_000;
export const MAX_CELLS_DRAWN = 200_000;
/** A longer line is broken, so that its end can be kept without the rest. */
const LONGEST_LINE = 20_000;
/** Saved, a drawing with no cell takes the room of about this many. */
const DRAWING_OVERHEAD = 4;

/** One line that a bot printed. It is the bot's own text: show it through `printable`. */
export interface LogLine {
  /** The turn that the bot was asked to play: 0 in preprocessing. */
  readonly turn: number;
  readonly seat: number;
  readonly text: string;
}

interface SeatNotes {
  readonly lines: Ends<LogLine>;
  readonly drawings: Ends<Drawing>;
  /** A line that has no end yet. */
  unfinished?: LogLine;
}

export class Notes {
  /** These only grow. A bot that is past a limit has its last notes held back until `close`. */
  logs: LogLine[] = [];
  drawings: Drawing[] = [];
  readonly #game: Game;
  readonly #board: unknown;
  /** By seat, for those that have made a note. */
  #seats: (SeatNotes | undefined)[] = [];

  constructor(game: Game, board: unknown) {
    this.#game = game;
    this.#board = board;
  }

  /** `text` may be any piece of output: part of a line, or many lines. */
  print(seat: number, turn: number, text: string): void {
    const notes = this.#of(seat);
    if (notes.unfinished?.turn !== turn) this.endLine(seat);
    const lines = ((notes.unfinished?.text ?? "") + text).split(/\r?\n/);
    const rest = lines.pop() ?? "";
    for (const line of lines) this.#keep({ turn, seat, text: line });
    notes.unfinished = rest === "" ? undefined : { turn, seat, text: rest };
    if (rest.length > LONGEST_LINE) this.endLine(seat);
  }

  /** Gives up waiting for the end of the line that `seat` is printing. */
  endLine(seat: number): void {
    const notes = this.#seats[seat];
    if (!notes?.unfinished) return;
    this.#keep(notes.unfinished);
    notes.unfinished = undefined;
  }

  /** A drawing is only an aid, so a bad one is explained in the log, and costs the bot nothing. */
  draw(seat: number, turn: number, request: unknown): void {
    try {
      const drawing = { turn, seat, ...checkDrawing(this.#game, this.#board, request) };
      if (this.#of(seat).drawings.add(drawing)) this.drawings.push(drawing);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#keep({ turn, seat, text: `[nothing was drawn: ${error.message}]` });
    }
  }

  /** All that is kept so far, in the order of the turns. */
  all(): { logs: LogLine[]; drawings: Drawing[] } {
    const { logs, drawings } = this.#heldBack();
    return {
      logs: byTurn(this.logs.concat(logs)),
      drawings: byTurn(this.drawings.concat(drawings)),
    };
  }

  /** Call it when the bots have had their last word. */
  close(): void {
    if (this.#seats.length === 0) return;
    const { logs, drawings } = this.#heldBack();
    this.logs = this.logs.concat(byTurn(logs));
    this.drawings = this.drawings.concat(byTurn(drawings));
    this.#seats = [];
  }

  #heldBack(): { logs: LogLine[]; drawings: Drawing[] } {
    const logs = this.#seats.flatMap((notes, seat) => (notes ? lastLines(notes, seat) : []));
    return { logs, drawings: this.#seats.flatMap((notes) => notes?.drawings.end ?? []) };
  }

  #keep({ turn, seat, text }: LogLine): void {
    const { lines } = this.#of(seat);
    for (let at = 0; at === 0 || at < text.length; at += LONGEST_LINE) {
      const line = { turn, seat, text: text.slice(at, at + LONGEST_LINE) };
      if (lines.add(line)) this.logs.push(line);
    }
  }

  #of(seat: number): SeatNotes {
    this.#seats[seat] ??= {
      lines: new Ends(MAX_LOG_LENGTH, ({ text }) => text.length + 1),
      drawings: new Ends(MAX_CELLS_DRAWN, sizeOfDrawing),
    };
    return this.#seats[seat];
  }
}

function sizeOfDrawing({ cells, text }: Drawing): number {
  return DRAWING_OVERHEAD + cells.length + text.length / 10;
}

/** The end of a seat's log, which first says what was left out. */
function lastLines({ lines, drawings, unfinished }: SeatNotes, seat: number): LogLine[] {
  const gap = (ends: Ends<LogLine> | Ends<Drawing>, noun: string, limit: string): LogLine[] => {
    const text = `[${counted(ends.dropped, noun)} left out before this: a game keeps ${limit}]`;
    return ends.dropped > 0 ? [{ turn: ends.end[0]?.turn ?? 0, seat, text }] : [];
  };
  return [
    ...gap(drawings, "drawing", `${MAX_CELLS_DRAWN} drawn cells`),
    ...gap(lines, "line", `${MAX_LOG_LENGTH} characters`),
    ...lines.end,
    ...(unfinished ? [unfinished] : []),
  ];
}

function byTurn<Note extends { readonly turn: number }>(notes: Note[]): Note[] {
  return notes.sort((a, b) => a.turn - b.turn);
}
