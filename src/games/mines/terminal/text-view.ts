/** Mines in line mode. */

import type { Remark, Screen, TextView } from "../../../catalogue/entry.js";
import type { Flags } from "../../../catalogue/flags.js";
import { InputError } from "../../../core/errors.js";
import { checkInteger } from "../../../core/values/checks.js";
import { minutesAndSeconds } from "../../../core/values/text.js";
import { fitted } from "../formats/words.js";
import type { Point } from "../rules/geometry.js";
import { hasOriginalSize } from "../rules/presets.js";
import type { MinesState, MinesTypes, Obstacle } from "../rules/state.js";
import type { Action, Board } from "../rules/types.js";
import { findHint } from "../solver/hints/hint.js";
import { describeFigures, reviewGame } from "../solver/review.js";
import { ASCII, drawFrame, type Padding, paddingThatFits, UNICODE } from "./frame.js";
import {
  CHORD_KEY,
  checkMarkKey,
  DEFAULT_MARK_KEY,
  parseMoves,
  spellPoint,
} from "./typed-moves.js";

const MAX_PADDING = 10;

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  marked: "is marked; take the mark off to open it",
  open: "is already open",
  "not-open": "is not open, so it cannot be chorded",
  "marks-differ": "can be chorded only when the marks around it match its number",
  "nothing-hidden": "has nothing left to open around it",
};

export function textView(board: Board, flags: Flags, screen: Screen): TextView<MinesTypes> {
  const markKey = checkMarkKey(flags.text("mark-key") ?? DEFAULT_MARK_KEY);
  const glyphs = screen.unicode && !flags.has("ascii") ? UNICODE : ASCII;
  const padding = readPadding(flags) ?? paddingThatFits(board, screen);
  const name = (point: Point): string => spellPoint(board, point);

  /** The original says no more, so at its size only a player at a terminal hears of a safe move. */
  function afterword(state: MinesState, seconds: number): string {
    const original = hasOriginalSize(board);
    if (original && !(state.lost && Number.isFinite(screen.columns))) return "";
    const review = reviewGame(state, name);
    const figures = original ? "" : ` ${describeFigures(review, seconds)}\n`;
    return figures + (review.loss ? `${fitted(` ${review.loss.text}`, screen.columns)}\n` : "");
  }

  return {
    help: help(board, markKey),
    prompt: "> ",
    invalidInput: "Invalid input\n",
    promptDelayMs: 200,
    frameDelayMs: 300,

    draw: (state) => drawFrame(state, board, glyphs, padding) + mineCounter(board, state),
    parse: (line) => parseMoves(line, board, markKey, hasOriginalSize(board)),
    clockRuns: (state) => state.isTimed,

    remark(state: MinesState, _seat: number, action: Action): Remark | undefined {
      const obstacle = state.obstacleTo(action);
      return (
        obstacle && {
          text: `${spellPoint(board, action)} ${OBSTACLES[obstacle]}.\n`,
          pointless: true,
        }
      );
    },

    hint(state: MinesState): string {
      const text = findHint(board, state.view(), name)?.text ?? "Nothing is left to do.";
      return `${fitted(text, screen.columns)}\n`;
    },

    ending: (state, seconds) => `\n ${verdict(state, seconds)}\n${afterword(state, seconds)}`,
  };
}

function verdict(state: MinesState, seconds: number): string {
  if (state.won) return `All mines cleared! (${minutesAndSeconds(seconds)})`;
  return state.lost ? "KABOOM. END." : "OUT OF TURNS. END.";
}

function help(board: Board, markKey: string): string {
  const point = { x: Math.min(2, board.width - 1), y: Math.min(3, board.height - 1) };
  const cell = spellPoint(board, point);
  const goal =
    board.win === "marks" ? "Open every safe tile and mark every mine." : "Open every safe tile.";
  return `${goal}\n${cell} opens column ${point.x + 1}, row ${point.y + 1}; ${markKey} ${cell} marks it; ${CHORD_KEY} ${cell} opens around it; h hints; q quits.`;
}

/** Mines minus marks, where the count is known. The original never shows one. */
function mineCounter(board: Board, state: MinesState): string {
  const { min, max } = board.mineCount;
  if (state.over || min < max || hasOriginalSize(board)) return "";
  return ` Mines left: ${max - state.markCount}\n`;
}

function readPadding(flags: Flags): Padding | undefined {
  const numbers = flags
    .integers("padding")
    ?.map((number) => checkInteger("--padding", number, 0, MAX_PADDING));
  if (!numbers) return undefined;
  if (numbers.length > 2) throw new InputError("--padding takes at most two numbers, such as 2,1");
  const [across, down = Math.floor(across / 2)] = numbers;
  return { across, down };
}
