/** Minotaur's Maze on the whole screen. */

import type { Screen } from "../../../catalogue/entry.js";
import {
  type BoardView,
  badge,
  COLORS,
  type Control,
  type FullScreen,
  figure,
  type Line,
  type Picture,
  POSTER_ROOM,
  type Span,
  slice,
  steering,
} from "../../../catalogue/full-screen.js";
import type { Size } from "../../../core/values/checks.js";
import { percent } from "../../../core/values/text.js";
import { minotaur as game } from "../rules/game.js";
import { DIRECTIONS, type Direction, HERO, MINOTAUR, samePosition, WALL } from "../rules/grid.js";
import type { MinotaurTypes } from "../rules/state.js";
import { aimsOnTurn, heroStep, minotaurStep } from "../rules/steps.js";
import type { Board, Maze, Situation } from "../rules/types.js";
import { type Advice, adviser } from "../solver/advice.js";

const UNICODE = { wall: "█", exit: "⚑", up: "↑", down: "↓", left: "←", right: "→" };
const ASCII = { wall: "#", exit: "f", up: "^", down: "v", left: "<", right: ">" };
type Glyphs = typeof UNICODE;

const FLOOR: Span = { text: "", background: COLORS.floor };

const POSTER: Board = {
  grid: [
    "*************",
    "*s    *     *",
    "* *** * *** *",
    "*   *       *",
    "*** * *** * *",
    "*     *   * *",
    "* *** * *** *",
    "*          f*",
    "*************",
  ],
  level: "tracker",
  minotaurStart: { row: 3, col: 9 },
  maxTurns: 1,
};

export const fullScreen: FullScreen<MinotaurTypes> = {
  tagline: "Reach the exit before the minotaur reaches you.",
  setups: [
    { label: "Play the classic maze", command: "play", flags: "" },
    { label: "Play an easy new maze", command: "play", flags: "--difficulty easy" },
    { label: "Play a hard new maze", command: "play", flags: "--difficulty hard" },
    { label: "Face the hunter", command: "play", flags: "--difficulty hard --minotaur hunter" },
    { label: "Watch perfect play", command: "watch", flags: "--bot champion --minotaur hunter" },
  ],
  poster: (screen) => open(POSTER, screen).draw(game.start(POSTER), POSTER_ROOM, false).picture,
  rules: [
    "Lead the hero, H, to the exit. The minotaur, M, takes one step after each of yours. You lose if you meet it.",
    "The minotaur walks in a straight line. Every third turn it aims again: it chooses a new direction. The arrows in front of it show where it will walk until then. To wait for one turn, walk into a wall.",
  ],
  open: (board, _flags, screen) => open(board, screen),
};

function open(board: Board, screen: Screen): BoardView<MinotaurTypes> {
  const maze = game.setting(board);
  const glyphs = screen.unicode ? UNICODE : ASCII;
  const advise = adviser(maze);
  let showsOdds = false;
  let latest: (Advice & { turn: number }) | undefined;

  const wait: Control<MinotaurTypes> = {
    keys: ["space", "."],
    help: { keys: "space", does: "wait", detail: "wait, if there is a wall to walk into" },
    press(state) {
      const { hero } = state.view();
      return DIRECTIONS.find((way) => samePosition(heroStep(maze.grid, hero, way), hero));
    },
  };
  const toggleOdds: Control<MinotaurTypes> = {
    keys: ["h", "o"],
    help: { keys: "h", does: "odds", detail: "show or hide each move's chance to escape" },
    slow: true,
    press() {
      showsOdds = !showsOdds;
      return undefined;
    },
  };

  return {
    moves: [...steering<MinotaurTypes>("move", (way) => way), wait],
    aids: [toggleOdds],
    draw(state, room) {
      const view = state.view();
      const wanted = showsOdds && !state.over;
      if (wanted && latest?.turn !== view.turn) latest = { ...advise(view), turn: view.turn };
      const advice = wanted ? latest : undefined;
      return {
        picture: drawMaze(maze, piecesOf(maze, view, glyphs, advice), view, glyphs, room),
        status: statusOf(maze, view),
        note: advice && describeAdvice(advice, glyphs),
      };
    },
  };
}

/** By `row * cols + col`. A later piece covers an earlier one. */
function piecesOf(maze: Maze, now: Situation, glyphs: Glyphs, advice?: Advice): Map<number, Span> {
  const pieces = new Map<number, Span>();
  const put = ({ row, col }: Situation["hero"], piece: Span): void => {
    pieces.set(row * maze.cols + col, piece);
  };
  const arrow = (way: Direction, color: number): Span => ({ ...FLOOR, text: glyphs[way], color });

  let ahead = now.minotaur;
  for (let turn = now.turn + 1; now.heading && !aimsOnTurn(turn); turn++) {
    ahead = minotaurStep(maze.grid, ahead, now.heading);
    put(ahead, arrow(now.heading, COLORS.red));
  }
  if (advice) put(heroStep(maze.grid, now.hero, advice.best), arrow(advice.best, COLORS.green));
  put(maze.exit, badge(glyphs.exit, COLORS.green));
  put(now.hero, badge(HERO, samePosition(now.hero, maze.exit) ? COLORS.green : COLORS.gold));
  put(now.minotaur, badge(MINOTAUR, COLORS.red));
  return pieces;
}

function drawMaze(
  { grid, rows, cols }: Maze,
  pieces: ReadonlyMap<number, Span>,
  { hero }: Situation,
  glyphs: Glyphs,
  room: Size,
): Picture {
  const cellWidth = 3 * cols <= room.width ? 3 : 2;
  const wall = { text: glyphs.wall, color: COLORS.wall, background: COLORS.wall };
  return {
    width: cols * cellWidth,
    height: rows,
    focus: { x: hero.col * cellWidth, y: hero.row },
    faceOf: ({ x, y }) => ({ x: x * cellWidth, y, width: cellWidth }),
    at(x, row) {
      const col = Math.floor(x / cellWidth);
      if (grid[row][col] === WALL) return wall;
      return slice(pieces.get(row * cols + col) ?? FLOOR, cellWidth, x % cellWidth);
    },
  };
}

function statusOf({ level }: Maze, { turn }: Situation): Line {
  let turnsToAim = 1;
  while (!aimsOnTurn(turn + turnsToAim)) turnsToAim++;
  const aims = turnsToAim === 1 ? "after this step" : `after ${turnsToAim} steps`;
  return [...figure("Minotaur", level), ...figure("Aims again", aims.padEnd(15))];
}

function describeAdvice({ best, odds }: Advice, glyphs: Glyphs): string {
  if (!odds) return `This maze is too large for exact odds. A short search suggests ${best}.`;
  const chances = DIRECTIONS.map((way) => `${glyphs[way]} ${percent(odds[way])}`);
  return `Chance to escape:  ${chances.join("   ")}   Best: ${best}`;
}
