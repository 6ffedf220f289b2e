/** PyRat in line mode. */
import type { Screen, TextView } from "../../../catalogue/entry.js";
import type { Flags } from "../../../catalogue/flags.js";
import { counted, rounded } from "../../../core/values/text.js";
import { rowAndColumn } from "../graph/geometry.js";
import type { Action } from "../rules/actions.js";
import type { GameState } from "../rules/game-state.js";
import type { PyRatState, PyRatTypes } from "../rules/state.js";
import type { Board } from "../rules/types.js";
import {
  ASCII,
  type Canvas,
  CELL_WIDTH,
  centered,
  drawMaze,
  type Glyphs,
  UNICODE,
} from "./drawing.js";

const KEYS = new Map<string, Action>([
  ["w", "north"],
  ["a", "west"],
  ["s", "south"],
  ["d", "east"],
  [".", "nothing"],
]);

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function textView(board: Board, flags: Flags, screen: Screen): TextView<PyRatTypes> {
  const glyphs = screen.unicode && !flags.has("ascii") ? UNICODE : ASCII;
  const background = drawMaze(board, glyphs);

  return {
    help: `You are A. Eat the cheese, ${glyphs.cheese}; a digit is mud that takes so many turns to cross.\nType w, a, s or d (several at once if you like), or . to wait; q quits.`,
    prompt: "Move (WASD): ",
    invalidInput: "Invalid input\n",
    frameDelayMs: 100,

    draw(state: PyRatState): string {
      const view = ownView(state);
      const rows = drawPieces(background, board, view, glyphs).map((row) => row.join(""));
      const players = board.players.map((_, seat) => describePlayer(board, view, seat));
      return `\n${rows.join("\n")}\nTurn ${state.turn}, ${view.cheese.length} cheese left\n${players.join("\n")}\n`;
    },

    parse(line: string): Action[] | undefined {
      const keys = [...line.replace(/\s/g, "").toLowerCase()];
      const actions = keys.flatMap((key) => KEYS.get(key) ?? []);
      return actions.length > 0 && actions.length === keys.length ? actions : undefined;
    },

    ending: (state) => ending(state, board),
  };
}

/** Seat 0's own view belongs to its bot, which may have spoilt it. */
function ownView(state: PyRatState): GameState {
  return state.clone().view(0);
}

function drawPieces(background: Canvas, board: Board, view: GameState, glyphs: Glyphs): Canvas {
  const contents = new Map(view.cheese.map((cell) => [cell, glyphs.cheese]));
  for (const [seat, name] of view.players.entries()) {
    const cell = view.playerLocations[name];
    const letter = view.isInMud(name) ? letterOf(seat).toLowerCase() : letterOf(seat);
    contents.set(cell, (contents.get(cell) ?? "") + letter);
  }
  const canvas = background.map((row) => [...row]);
  for (const [cell, text] of contents) {
    const [row, col] = rowAndColumn(board, cell);
    canvas[2 * row + 1][2 * col + 1] = centered(
      text.length > CELL_WIDTH ? `${text.slice(0, CELL_WIDTH - 1)}+` : text,
    );
  }
  return canvas;
}

function describePlayer(board: Board, view: GameState, seat: number): string {
  const { name, team } = board.players[seat];
  const teamNote = team === name || team === "" ? "" : ` (team ${team})`;
  const mudNote = view.isInMud(name)
    ? `, in mud for ${counted(view.muds[name].count, "more turn")}, heading for cell ${view.muds[name].target}`
    : "";
  return `${letterOf(seat)} ${name}${teamNote}: ${rounded(view.scorePerPlayer[name])}${mudNote}`;
}

function ending(state: PyRatState, board: Board): string {
  const view = ownView(state);
  const turns = counted(state.turn, "turn");
  const teams = Object.entries(view.getScorePerTeam()).sort(([, a], [, b]) => b - a);
  const winner = board.players[state.outcome().findIndex(({ result }) => result === "win")];
  if (teams.length === 1) {
    return winner
      ? `All the cheese was eaten in ${turns}.\n`
      : `Out of turns, with ${view.cheese.length} cheese left.\n`;
  }
  const scores = teams.map(([team, score]) => `${team} ${rounded(score)}`).join(", ");
  return `${winner ? `A win for ${winner.team}` : "A draw"} after ${turns}: ${scores}.\n`;
}

export function letterOf(seat: number): string {
  return LETTERS[seat % LETTERS.length];
}
