/** What is laid over a board as it is stepped through: the bots' drawings, and a mistake's moves. */
import type { FoundCell, Game } from "../core/game.js";
import type { Drawing } from "../core/notes/draw.js";
import type { CatalogueEntry } from "./entry.js";
import type { Spot } from "./full-screen.js";
import type { Mistake } from "./review.js";
import type { LostRace } from "./story.js";

export interface Mark {
  /** Columns and rows of the board. */
  readonly cells: readonly Spot[];
  /** As CSS spells it. */
  readonly color: string;
  readonly text: string;
  readonly path: boolean;
  /** The move that should not have been played: told apart by more than its colour. */
  readonly wrong?: boolean;
}

const WRONG_COLOR = "#e5342b";
const BETTER_COLOR = "#14a82e";
const OPPONENT_COLOR = "#2f6fed";
/** The start of a long ramble is enough to show where it went wrong. */
const LONGEST_WRONG_WAY = 60;

/** A note goes with the board that its bot was looking at. Preprocessing sees the first. */
export function boardSeenFor({ turn }: { readonly turn: number }): number {
  return Math.max(turn - 1, 0);
}

/** What was drawn at the sight of the board after `played` turns. */
export function drawnMarks(
  game: Game,
  board: unknown,
  drawings: readonly Drawing[],
  played: number,
): (Mark & Pick<Drawing, "seat">)[] {
  return drawings
    .filter((drawing) => boardSeenFor(drawing) === played)
    .map((drawing) => ({
      ...drawing,
      cells: drawing.cells.flatMap((cell) => game.findCell?.(board, cell) ?? []),
    }));
}

export function mistakeMarks({ cells: { action, better } }: Mistake): Mark[] {
  const wrongWay = action.slice(0, LONGEST_WRONG_WAY);
  return [
    { cells: wrongWay, color: WRONG_COLOR, text: "", path: action.length > 1, wrong: true },
    { cells: better, color: BETTER_COLOR, text: "", path: better.length > 1 },
  ];
}

export function raceMarks({ cells: { own, opponent } }: LostRace): Mark[] {
  return [
    { cells: opponent, color: OPPONENT_COLOR, text: "", path: true },
    { cells: own, color: WRONG_COLOR, text: "", path: true, wrong: true },
  ];
}

/** The cells that a text names by number, as in "from cell 144". */
export function mentionedCells(game: Game, board: unknown, text: string): FoundCell[] {
  const numbers = new Set(
    Array.from(text.matchAll(/\bcell (\d+)/g), ([, digits]) => Number(digits)),
  );
  return [...numbers].flatMap((cell) => game.findCell?.(board, cell) ?? []);
}

/** A bot's cell in words, such as "117" or "(x=2,y=0)". */
export function spellCell(cell: unknown): string {
  if (typeof cell !== "object" || cell === null) return String(cell);
  return `(${Object.entries(cell).map((field) => field.join("="))})`;
}

/** What a bot calls the cell at a spot, if the board has one there. */
export function nameCell(
  { game, reviewer }: CatalogueEntry,
  board: unknown,
  spot: Spot,
): string | undefined {
  const found = game.findCell?.(board, reviewer?.cellAt(board, spot));
  // A numbered cell past the end of its row would be one of the next row.
  return found?.x === spot.x ? `cell ${spellCell(found.cell)}` : undefined;
}

/** The cells that bear a mark's text. */
export function labelledCells({ cells, path, text }: Mark): readonly Spot[] {
  if (text === "") return [];
  return path ? cells.slice(-1) : cells;
}
