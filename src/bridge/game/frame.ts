/** One position, drawn for a terminal. Python prints it, so it keeps its place among bots' prints. */
import type { Screen } from "../../catalogue/entry.js";
import { NO_FLAGS } from "../../catalogue/flags.js";
import type { Line, Picture } from "../../catalogue/full-screen.js";
import { allCells } from "../../core/values/cells.js";
import { pyratEntry } from "../../games/pyrat/entry.js";
import type { Layout } from "../../games/pyrat/graph/passages.js";
import { pyrat } from "../../games/pyrat/rules/game.js";
import { seatsOf } from "../../games/pyrat/rules/game-state.js";
import type { PyRatState } from "../../games/pyrat/rules/state.js";
import type { Board } from "../../games/pyrat/rules/types.js";
import { fullScreen } from "../../games/pyrat/terminal/full-screen.js";
import { spelt, widthOf } from "../../terminal/full/lines.js";

export interface FrameRequest {
  readonly layout: Layout;
  /** A whole view, as hosted bots are first sent one. */
  readonly view: unknown;
  readonly screen: Screen;
  /** The maze alone, with no scores. */
  readonly simplified: boolean;
}

const PLAIN_AGAIN = "\x1b[0m";
/** For the turn, the scores, and the cursor. */
const SPARE_ROWS = 3;

export function drawFrame({ layout, view, screen, simplified }: FrameRequest): string {
  const receiver = pyratEntry.botKit.receiver();
  const maze = receiver.setting(layout);
  const gameState = receiver.view(view);
  const state = pyrat.stateFrom(maze, gameState);
  const { cheese, playerLocations } = gameState;
  const players = seatsOf(gameState).map((seat) => ({
    ...seat,
    start: playerLocations[seat.name],
  }));
  const board = { ...layout, cheese, players };
  if (screen.color) return inColor(board, state, screen, simplified);
  const lines = pyratEntry.textView(board, NO_FLAGS, screen).draw(state).split("\n");
  return `${lines.slice(1, simplified ? 2 * layout.height + 2 : -1).join("\n")}\n`;
}

function inColor(board: Board, state: PyRatState, screen: Screen, simplified: boolean): string {
  const room = { width: screen.columns, height: screen.rows - SPARE_ROWS };
  const { picture, status } = fullScreen.open(board, NO_FLAGS, screen).draw(state, room, false);
  const figures = simplified ? [] : [[{ text: `Turn ${state.turn}` }], status];
  const lines = [...linesOf(picture), ...figures];
  const columns = Math.max(...lines.map(widthOf));
  return lines.map((line) => `${spelt(line, { ...screen, columns })}${PLAIN_AGAIN}\n`).join("");
}

function linesOf(picture: Picture): Line[] {
  const columns = allCells(picture.width);
  return allCells(picture.height).map((y) => columns.map((x) => picture.at(x, y)));
}
