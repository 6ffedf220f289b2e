/** Turns a player's gestures into moves, with what the rules know nothing of: clock and doubts. */
import { cellsAround, toPoint } from "../../../../games/mines/rules/geometry.js";
import type { MinesTypes } from "../../../../games/mines/rules/state.js";
import type { Action } from "../../../../games/mines/rules/types.js";
import type { Session } from "../../../play/session.js";
import type { Gesture } from "./mouse.js";

export type MinesSession = Session<MinesTypes>;

export interface Habits {
  /** A click on a hidden tile marks it, and never opens it. */
  readonly flagMode: boolean;
  readonly clickChords: boolean;
  readonly questionMarks: boolean;
}

export function isPaused({ match, stopwatch }: MinesSession): boolean {
  return match.state.isTimed && !match.over && !stopwatch.running;
}

export function setPaused(session: MinesSession, paused: boolean): void {
  const { state, over } = session.match;
  if (paused || over || !state.isTimed) session.stopwatch.stop();
  else session.stopwatch.start();
  session.save();
}

export function makeMove(
  session: MinesSession,
  gesture: Gesture,
  cell: number,
  habits: Habits,
): void {
  const { board, state } = session.match;
  if (state.over || isPaused(session)) return;
  const action = { type: actionType(session, gesture, cell, habits), ...toPoint(board, cell) };
  session.clicks++;
  if (action.type === "mark" && session.pencilled.includes(cell)) {
    session.pencilled = session.pencilled.filter((other) => other !== cell);
    session.save();
  } else if (state.obstacleTo(action)) {
    session.save();
  } else {
    const unflags = action.type === "mark" && state.tile(action) === "marked";
    if (unflags && habits.questionMarks) session.pencilled.push(cell);
    if (action.type !== "mark" || board.start) session.stopwatch.start();
    session.play([action]);
  }
}

/** The tiles that look pressed while a button is held. */
export function pressedBy(
  session: MinesSession,
  { gesture, cell }: { gesture: Gesture; cell: number },
  habits: Habits,
): number[] {
  const { board, state } = session.match;
  const type = actionType(session, gesture, cell, habits);
  if (state.over || type === "mark") return [];
  const cells = type === "chord" ? [cell, ...cellsAround(board, cell)] : [cell];
  return cells.filter((other) => state.tile(toPoint(board, other)) === "hidden");
}

function actionType(
  { match }: MinesSession,
  gesture: Gesture,
  cell: number,
  { flagMode, clickChords }: Habits,
): Action["type"] {
  if (gesture !== "click") return gesture;
  const open = typeof match.state.tile(toPoint(match.board, cell)) === "number";
  if (open) return clickChords ? "chord" : "open";
  return flagMode ? "mark" : "open";
}
