/** PyRat on the whole screen. */
import {
  type BoardView,
  badge,
  COLORS,
  type FullScreen,
  figure,
  type Line,
  POSTER_ROOM,
  type Span,
  steering,
  usesUnicode,
} from "../../../catalogue/full-screen.js";
import { createRandom } from "../../../core/randomness/random.js";
import { rounded } from "../../../core/values/text.js";
import { pyrat } from "../rules/game.js";
import type { GameState } from "../rules/game-state.js";
import type { PyRatTypes } from "../rules/state.js";
import type { Board, Options } from "../rules/types.js";
import { type Glyphs, glyphsFor, MazeArtist } from "./maze-picture.js";
import { letterOf } from "./text-view.js";

const COMPASS = { up: "north", down: "south", left: "west", right: "east" } as const;
const TEAM_COLORS = [COLORS.blue, 211, COLORS.green, 141, 209, 250];
/** What the parts of the status line take. Names get the rest. */
const CHEESE_COLUMNS = 16;
const SCORE_COLUMNS = 10;
const TURN_COLUMNS = 20;
const MUD_COLUMNS = 7;

const POSTER: Options = {
  size: { width: 8, height: 5 },
  cheese: 7,
  cellPercentage: 100,
  start: "corners",
  players: [{ name: "A" }, { name: "B" }],
};

export const fullScreen: FullScreen<PyRatTypes> = {
  tagline: "Race through walls and mud for more than half of the cheese.",
  setups: [
    { label: "Race a random rat", command: "play", flags: "--bot random3 --start corners" },
    { label: "Race greedy", command: "play", flags: "--bot greedy --start corners" },
    { label: "Race the champion", command: "play", flags: "--bot champion --start corners" },
    { label: "Play alone", command: "play", flags: "" },
    { label: "Watch champion against greedy", command: "watch", flags: "--bot champion greedy" },
  ],
  poster(screen) {
    const board = pyrat.generate(POSTER, createRandom("poster"));
    const view = open(board, glyphsFor(screen.unicode, screen.color));
    return view.draw(pyrat.start(board), POSTER_ROOM, false).picture;
  },
  rules: [
    "Eat more cheese than the other rats, which are shown by their letters. All rats move at once, and those that reach a cheese together share it. If you play alone, eat all the cheese in as few turns as you can.",
    "A digit is mud, which takes that many turns to cross. A small, low digit is mud on the way to the cell below. A rat in mud has a lower-case letter.",
  ],
  open: (board, flags, screen) => open(board, glyphsFor(usesUnicode(flags, screen), screen.color)),
};

function open(board: Board, glyphs: Glyphs): BoardView<PyRatTypes> {
  const artist = new MazeArtist(board, glyphs);
  const teams = [...new Set(board.players.map(({ team }) => team))];
  const colors = board.players.map(
    ({ team }) => TEAM_COLORS[teams.indexOf(team) % TEAM_COLORS.length],
  );
  return {
    moves: [
      ...steering<PyRatTypes>("move", (way) => COMPASS[way]),
      { keys: ["space", "."], help: { keys: "space", does: "wait" }, press: () => "nothing" },
    ],
    aids: [],
    draw(state, room) {
      const view = state.view(0);
      const pieces = piecesOf(view, colors, glyphs);
      const focusCell = view.playerLocations[view.players[0]];
      const picture = artist.picture(pieces, focusCell, room);
      // Above a tall maze, the status shares its line with the count of turns.
      const columns = room.width - (picture.height > room.height ? TURN_COLUMNS : 0);
      return {
        picture,
        status: [...scoresOf(view, colors, columns), ...figure("Cheese left", view.cheese.length)],
      };
    },
  };
}

function piecesOf(view: GameState, colors: readonly number[], glyphs: Glyphs): Map<number, Span[]> {
  const cheese = { text: glyphs.cheese, color: COLORS.gold };
  const pieces = new Map<number, Span[]>(view.cheese.map((cell) => [cell, [cheese]]));
  for (const [seat, name] of view.players.entries()) {
    const cell = view.playerLocations[name];
    const letter = view.isInMud(name) ? letterOf(seat).toLowerCase() : letterOf(seat);
    pieces.set(cell, [...(pieces.get(cell) ?? []), badge(letter, colors[seat])]);
  }
  return pieces;
}

/** Each part keeps its width as the game goes on, so that the line stands still. */
function scoresOf(view: GameState, colors: readonly number[], columns: number): Line {
  const share = Math.floor((columns - CHEESE_COLUMNS) / view.players.length) - SCORE_COLUMNS;
  const showsMud = share >= 2 * MUD_COLUMNS;
  const nameColumns = Math.max(0, showsMud ? share - MUD_COLUMNS : share);
  return view.players.flatMap((name, seat) => {
    const mud = view.isInMud(name) ? `mud ${view.muds[name].count}` : "";
    return [
      badge(` ${letterOf(seat)} `, colors[seat]),
      { text: ` ${[...name].slice(0, nameColumns).join("")} `, color: colors[seat] },
      { text: rounded(view.scorePerPlayer[name]).padEnd(5), bold: true },
      { text: showsMud ? mud.padEnd(MUD_COLUMNS) : "", color: COLORS.faint },
    ];
  });
}
