/** The solver's work, for the worker. It is given only what the player can see. */
import { mines } from "../../../games/mines/rules/game.js";
import type { MinesTypes } from "../../../games/mines/rules/state.js";
import { findHint, type Hint, type HintField } from "../../../games/mines/solver/hints/hint.js";
import { mineOdds, type Odds, type Sight } from "../../../games/mines/solver/odds.js";
import { type Review, reviewGame } from "../../../games/mines/solver/review.js";
import type { Scene } from "../web-game.js";
import { mention } from "./mentions.js";

export interface Question {
  readonly field: HintField;
  readonly sight: Sight;
}

export function minesHint({ field, sight }: Question): Hint | null {
  return findHint(field, sight, mention) ?? null;
}

export function minesOdds({ field, sight }: Question): Odds {
  return mineOdds(field, sight);
}

/** For a game that is over, and so has no secrets left. */
export function minesReview({ board, moves }: Omit<Scene<MinesTypes>, "state">): Review {
  const state = mines.start(board);
  for (const move of moves) state.step(move);
  return reviewGame(state, mention);
}
