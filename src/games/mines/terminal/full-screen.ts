/** Mines on the whole screen. */
import { type FullScreen, POSTER_ROOM, usesUnicode } from "../../../catalogue/full-screen.js";
import { unseededRandom } from "../../../core/randomness/random.js";
import { mines } from "../rules/game.js";
import type { MinesTypes } from "../rules/state.js";
import { MinesView } from "./board-view.js";
import { glyphsFor } from "./faces.js";
import { checkMarkKey, DEFAULT_MARK_KEY } from "./typed-moves.js";

const POSTER_LAYOUT = { width: 9, height: 5, mines: [5, 8, 15, 24, 26, 31, 36, 43] };
const POSTER_MOVES = [
  { type: "open", x: 0, y: 0 },
  { type: "mark", x: 5, y: 0 },
  { type: "mark", x: 4, y: 3 },
] as const;

export const fullScreen: FullScreen<MinesTypes> = {
  tagline: "Open every safe tile. The numbers count the mines around.",
  setups: [
    { label: "Play beginner", command: "play", flags: "--preset beginner --first opening" },
    { label: "Play intermediate", command: "play", flags: "--preset intermediate --first opening" },
    { label: "Play expert", command: "play", flags: "--preset expert --first opening" },
    {
      label: "Play expert, with no guessing",
      command: "play",
      flags: "--preset expert --no-guess",
    },
    { label: "Play the original 6x6", command: "play", flags: "" },
    { label: "Watch the champion", command: "watch", flags: "--preset expert --bot champion" },
  ],
  poster(screen) {
    const board = mines.generate({ layout: POSTER_LAYOUT }, unseededRandom());
    const state = mines.start(board);
    for (const move of POSTER_MOVES) state.step([move]);
    const view = new MinesView(board, glyphsFor(screen), DEFAULT_MARK_KEY);
    return view.draw(state, POSTER_ROOM, false).picture;
  },
  rules: [
    "Open every tile that hides no mine. A number counts the mines on the eight tiles around it. If the number of mines is secret, you must also mark them all.",
    "When you have marked all the mines around a number, you can chord it: this opens the other tiles around it.",
    "You can also type a move, then Enter: 34 opens column 3, row 4; m 34 marks it, and c 34 chords. On a board larger than 9x9, type 3,4.",
  ],
  open(board, flags, screen) {
    const glyphs = glyphsFor({ ...screen, unicode: usesUnicode(flags, screen) });
    const markKey = checkMarkKey(flags.text("mark-key") ?? DEFAULT_MARK_KEY);
    return new MinesView(mines.setting(board), glyphs, markKey);
  },
};
