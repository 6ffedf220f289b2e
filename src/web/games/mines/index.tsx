import { capitalized } from "../../../core/values/text.js";
import { minesEntry } from "../../../games/mines/entry.js";
import { readMinesFile } from "../../../games/mines/formats/files.js";
import { isLink } from "../../../games/mines/formats/link.js";
import { isTathamId } from "../../../games/mines/formats/tatham.js";
import { describeRange } from "../../../games/mines/formats/words.js";
import { minesAfterFirstMove } from "../../../games/mines/rules/first-move.js";
import { toCell, toPoint } from "../../../games/mines/rules/geometry.js";
import { PRESET_NAMES, PRESETS } from "../../../games/mines/rules/presets.js";
import type { MinesTypes } from "../../../games/mines/rules/state.js";
import { DIFFICULTIES, type Difficulty } from "../../../games/mines/rules/types.js";
import type { Choice, Option } from "../../play/setup.js";
import { onDemand } from "../../screens/on-demand.js";
import type { PlayableGame } from "../playable-game.js";
import { checkDrawable } from "../web-game.js";
import { Board, Emblem, Status } from "./board.js";
import { PositionScreen } from "./position-screen.js";

/** A maze may be drawn with * and . too, but has a start. */
const LAYOUT_ROW = /^[ \t*]*\.[ \t*.]*$/m;
/** The header of a position, or a row with both a number and a hidden tile or a mine. */
const NUMBERED_ROW = /^\s*\d+ *x *\d+ *x|^(?=.*[0-8])(?=.*[Hx?*.])[0-8HFx?*., \t]+$/im;
const MAZE_ROW = /^[*. ]+[sf][*. sf]*$/im;

const presets = PRESET_NAMES.map((preset): Option => {
  const { width, height, mineCount } = PRESETS[preset];
  const note = `${width}×${height}, ${describeRange(mineCount)} mines`;
  return { id: preset, label: capitalized(preset), note, flags: { preset } };
});

const DIFFICULTY_NOTES: Record<Difficulty, string> = {
  easy: "no guessing: one number at a time",
  medium: "no guessing: pairs of numbers",
  hard: "no guessing: three or more at once",
  evil: "no guessing: the mine count too",
};

const CHOICES: readonly Choice[] = [
  {
    id: "field",
    label: "Minefield",
    initial: "beginner",
    options: [
      presets[0],
      {
        id: "classic",
        label: "Classic",
        note: "8×8, 10 mines",
        flags: { size: "8x8", mines: "10" },
      },
      ...presets.slice(1),
      {
        id: "custom",
        label: "Custom",
        note: "your own size",
        fields: [
          { flag: "size", label: "Size", initial: "12x20" },
          { flag: "mines", label: "Mines", initial: "40" },
        ],
      },
    ],
  },
  {
    id: "start",
    label: "Start",
    initial: "opening",
    options: [
      { id: "safe", label: "Safe start", note: "your first tile is safe" },
      { id: "opening", label: "Opening", note: "it opens an area", flags: { first: "opening" } },
      {
        id: "no-guess",
        label: "No guessing",
        note: "logic clears it",
        flags: { "no-guess": true },
      },
      ...DIFFICULTIES.map((difficulty) => ({
        id: difficulty,
        label: `${capitalized(difficulty)} logic`,
        note: DIFFICULTY_NOTES[difficulty],
        flags: { difficulty },
      })),
    ],
  },
];

export const webMines: PlayableGame<MinesTypes> = {
  entry: minesEntry,
  tagline: "Read the numbers, flag the mines, and clear the field.",
  accent: "#62cfa0",
  poster: {
    board: {
      ...{ width: 8, height: 5, mines: [5, 14, 21, 31, 34, 36], spares: [] },
      ...{ mineCount: { min: 6, max: 6 }, first: "any", win: "open", maxTurns: 10 },
    },
    moves: [
      [{ type: "open", x: 0, y: 0 }],
      [{ type: "mark", x: 5, y: 0 }],
      [{ type: "mark", x: 2, y: 4 }],
      [{ type: "mark", x: 5, y: 2 }],
      [{ type: "open", x: 5, y: 1 }],
    ],
  },
  choices: CHOICES,
  daily: { preset: "intermediate", difficulty: "medium" },
  fileFlag: "board",
  turnsPerSecond: 4,
  maxCells: 10_000,
  sizeOf: (board) => board,

  resembles: (name, text) =>
    /\.(mbf|abf|mine|avf|evf|mvf|rawvf|rmv)$/i.test(name) ||
    text.includes('"mines"') ||
    (LAYOUT_ROW.test(text) && !MAZE_ROW.test(text)) ||
    NUMBERED_ROW.test(text) ||
    isTathamId(text) ||
    isLink(text),

  study(file) {
    const read = readMinesFile(file);
    if (!("tiles" in read)) return undefined;
    checkDrawable(webMines, read);
    return <PositionScreen name={file.name} position={read} />;
  },

  /** The first opening may have pushed mines aside. It becomes the start, as the safe way in. */
  boardAsPlayed({ board, moves }) {
    const opening = moves.flat().find((action) => action?.type === "open");
    if (!opening || board.start) return board;
    const cell = toCell(board, opening);
    const mines = minesAfterFirstMove(board, cell);
    if (mines.includes(cell)) return board;
    const start = toPoint(board, cell);
    const played = { ...board, mines, spares: [], first: "any", start } as const;
    return minesEntry.game.start(played).score < 1 ? played : board;
  },

  feats({ moves }, milliseconds): Record<string, number> {
    const flagged = moves.flat().some((action) => action?.type === "mark");
    return { time: milliseconds, ...(!flagged && { timeWithoutFlags: milliseconds }) };
  },

  Emblem,
  Board,
  Status,
  Play: onDemand(async () => (await import("../screens.js")).MinesPlay),
};
