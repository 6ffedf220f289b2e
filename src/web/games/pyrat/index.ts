import { decodeText } from "../../../catalogue/decode.js";
import { pyratEntry } from "../../../games/pyrat/entry.js";
import { parseMazeFile } from "../../../games/pyrat/formats/files.js";
import { DEFAULT_CHEESE } from "../../../games/pyrat/rules/board.js";
import type { PyRatTypes } from "../../../games/pyrat/rules/state.js";
import type { Board as PyRatBoard } from "../../../games/pyrat/rules/types.js";
import type { FlagValues } from "../../play/setup.js";
import { onDemand } from "../../screens/on-demand.js";
import type { PlayableGame } from "../playable-game.js";
import { Board, Emblem, Status } from "./board.js";

const SMALL_FILE_BYTES = 100_000;

const POSTER: PyRatBoard = {
  width: 5,
  height: 3,
  maze: {
    0: { 1: 1, 5: 1 },
    1: { 0: 1, 2: 4 },
    2: { 1: 4, 3: 1, 7: 1 },
    3: { 2: 1, 4: 1 },
    4: { 3: 1, 9: 1 },
    5: { 0: 1, 10: 1 },
    6: { 7: 1, 11: 1 },
    7: { 2: 1, 6: 1, 8: 1 },
    8: { 7: 1, 13: 6 },
    9: { 4: 1, 14: 1 },
    10: { 5: 1, 11: 1 },
    11: { 6: 1, 10: 1, 12: 1 },
    12: { 11: 1 },
    13: { 8: 6, 14: 1 },
    14: { 9: 1, 13: 1 },
  },
  cheese: [0, 7, 12, 14],
  players: [
    { name: "you", team: "you", start: 11 },
    { name: "greedy", team: "greedy", start: 3 },
  ],
};

export const webPyRat: PlayableGame<PyRatTypes> = {
  entry: pyratEntry,
  tagline: "Race an opponent through walls and mud, and eat the most cheese.",
  accent: "#ffc83d",
  poster: { board: POSTER, moves: [] },
  choices: [
    {
      id: "maze",
      label: "Maze",
      initial: "classic",
      options: [
        {
          id: "small",
          label: "Small",
          note: "9×7, 7 cheeses",
          flags: { size: "9x7", cheese: "7" },
        },
        { id: "classic", label: "Classic", note: "15×13, 21 cheeses" },
        {
          id: "contest",
          label: "Contest",
          note: "25×20, 41 cheeses",
          flags: { size: "25x20", cheese: "41" },
        },
        {
          id: "seed",
          label: "From a seed",
          note: "PyRat's own board",
          fields: [
            { flag: "pyrat-seed", label: "Seed", initial: "42" },
            { flag: "size", label: "Size", initial: "15x13" },
            { flag: "cheese", label: "Cheese", initial: "21" },
            { flag: "cell-percentage", label: "Cells, %", initial: "80" },
            { flag: "wall-percentage", label: "Walls, %", initial: "60" },
            { flag: "mud-percentage", label: "Mud, %", initial: "20" },
          ],
        },
        {
          id: "custom",
          label: "Custom",
          note: "your own size",
          fields: [
            { flag: "size", label: "Size", initial: "20x12" },
            { flag: "cheese", label: "Cheese", initial: "25" },
            { flag: "mud-percentage", label: "Mud, %", initial: "20" },
          ],
        },
      ],
    },
    {
      id: "start",
      label: "Start",
      options: [
        { id: "center", label: "Centre", note: "side by side" },
        { id: "corners", label: "Corners", note: "far apart", flags: { start: "corners" } },
      ],
    },
  ],
  fileFlag: "maze",
  turnsPerSecond: 7,
  maxCells: 10_000,
  sizeOf: (board) => board,
  resembles: (_name, text) => /^\s*[{[(]/m.test(text) && !/"(grid|mines)"/.test(text),

  /** A small maze with no cheese of its own has no room for the usual amount. */
  flagsForFile({ bytes }): FlagValues {
    if (bytes.length > SMALL_FILE_BYTES) return {};
    const { maze, cheese } = parseMazeFile(decodeText(bytes));
    const third = Math.ceil(Object.keys(maze).length / 3);
    return cheese || third >= DEFAULT_CHEESE ? {} : { cheese: String(third) };
  },

  Emblem: () => Emblem(),
  Board,
  Status,
  Play: onDemand(async () => (await import("../screens.js")).PyRatPlay),
};
