/** A mistake is a move that took more risk than it had to, whether or not a mine went off. */
import {
  type LossCause,
  lookThrough,
  type Mistake,
  type Review,
  type Reviewer,
  worstFirst,
} from "../../../catalogue/review.js";
import type { Replay } from "../../../core/replay.js";
import { counted, percent } from "../../../core/values/text.js";
import { TOLERANCE } from "../bots/strategy/types.js";
import type { TileNamer } from "../formats/words.js";
import { mines } from "../rules/game.js";
import { cellsAround, toCell, toPoint } from "../rules/geometry.js";
import type { MinesState, MinesTypes } from "../rules/state.js";
import type { Action, Minefield, View } from "../rules/types.js";
import { Knowledge } from "./counting/knowledge.js";
import { findHint } from "./hints/hint.js";
import { knowledgeOf, type Sight } from "./odds.js";
import {
  type Gamble,
  hasSafeCell,
  isWorthItsRisk,
  judgeOpening,
  leastRisk,
  riskOfAny,
  surveyOf,
} from "./risk-taken.js";

/** As a bot names a tile, since a bot's author reads these. */
const nameTile: TileNamer = ({ x, y }) => `(x=${x},y=${y})`;

export const reviewer: Reviewer<MinesTypes> = {
  review,
  describeCost: (cost) => `${percent(cost)} extra risk`,
  describeAction: (action) => `${action.type} ${nameTile(action)}`,
  cellAt: (_, { x, y }) => ({ x, y }),
  judgeLoss,
};

function review(replay: Replay<MinesTypes>): Review<MinesTypes> {
  const field = mines.setting(replay.board);
  const known = new Knowledge(field);
  const mistakes: Mistake<MinesTypes>[] = [];
  const tooHard: number[] = [];
  const pointless: number[] = [];
  const end = lookThrough(mines, replay, (state, [action]) => {
    const view = state.view();
    const turn = state.turn + 1;
    catchUp(known, view);
    if (!action) return;
    if (state.obstacleTo(action)) pointless.push(turn);
    else if (action.type !== "mark" && (state.begun || field.first === "any")) {
      const verdict = judge(field, view, known, action);
      if (verdict === "too hard") tooHard.push(turn);
      else if (verdict !== "sound" && !isExcused(known, action, verdict)) {
        mistakes.push(explain(field, view, action, verdict, turn));
      }
    }
  });

  const notes: string[] = [];
  if (end.lost && !tooHard.includes(end.turn)) notes.push(describeLoss(end, mistakes.at(-1)));
  if (end.over && !end.won && !end.lost) notes.push("No mine went off: the turns ran out.");
  if (pointless.length > 0) {
    notes.push(
      `${counted(pointless.length, "move")} changed nothing, the first on turn ${pointless[0]}.`,
    );
  }
  if (tooHard.length > 0) {
    notes.push(
      `${counted(tooHard.length, "move")} could not be judged within the solver's work limit, the first on turn ${tooHard[0]}.`,
    );
  }
  return { mistakes: worstFirst(mistakes), notes };
}

/** It does not ask whether a risky guess was worth it: that search would hold a batch up. */
function judgeLoss(state: MinesState): LossCause | undefined {
  // A forfeit, or the turn limit.
  if (!state.lost) return "avoidable";
  const { field, tiles, action } = state.beforeLoss();
  const known = knowledgeOf(field, { tiles });
  known.deduce();
  if (hasSafeCell(known)) return "avoidable";
  const verdict = judge(field, { tiles }, known, action);
  if (typeof verdict === "object") return verdict.needed === 0 ? "avoidable" : "risky";
  return verdict === "sound" ? "unlucky" : undefined;
}

function isExcused(known: Knowledge, action: Action, { needed, risk }: Gamble): boolean {
  const isGuess = action.type === "open" && needed > 0 && risk < 1;
  return isGuess && isWorthItsRisk(known, toCell(known.bounds, action));
}

function catchUp(known: Knowledge, { tiles, changed }: View): void {
  for (const point of changed) {
    const tile = tiles[point.y][point.x];
    const cell = toCell(known.bounds, point);
    if (typeof tile === "number" && !known.isOpen(cell)) known.see(cell, tile);
  }
}

function judge(
  field: Minefield,
  sight: Sight,
  known: Knowledge,
  action: Action,
): Gamble | "sound" | "too hard" {
  const cell = toCell(field, action);
  if (action.type === "open") return judgeOpening(known, cell);

  known.deduce();
  const doubtful = cellsAround(field, cell).filter((other) => {
    const { x, y } = toPoint(field, other);
    return sight.tiles[y][x] === "hidden" && (known.isUnknown(other) || known.isMine(other));
  });
  if (doubtful.length === 0) return "sound";
  if (doubtful.length === 1) return judgeOpening(known, doubtful[0]);
  const risk = riskOfAny(knowledgeOf(field, sight), doubtful);
  if (risk === undefined) return "too hard";
  const least = leastRisk(known, surveyOf(known));
  return risk > least.needed + TOLERANCE ? { risk, ...least } : "sound";
}

function explain(
  field: Minefield,
  view: View,
  action: Action,
  gamble: Gamble,
  turn: number,
): Mistake<MinesTypes> {
  const { risk, needed } = gamble;
  const { better, why } = adviceFor(field, view, gamble);
  const what =
    action.type === "chord"
      ? `Chording ${nameTile(action)} trusted marks that were not proved, and`
      : `Opening ${nameTile(action)}`;
  const danger = risk === 1 ? "was certain to hit a mine" : `had a risk of ${percent(risk)}`;
  const cells = { action: [action], better: [better] };
  const reason = `${what} ${danger}. ${why}`;
  return { turn, seat: 0, action, better, cost: risk - needed, reason, cells };
}

function adviceFor(
  field: Minefield,
  view: View,
  { needed, safest }: Gamble,
): { better: Action; why: string } {
  if (safest === undefined) {
    const hint = findHint(field, view, nameTile);
    if (!hint) throw new Error("A position with a certain move has no hint");
    return { better: hint.action, why: `There was no need to guess. ${hint.text}` };
  }
  const point = toPoint(field, safest);
  const isMarked = view.tiles[point.y][point.x] === "marked";
  const why = `No tile was certain to be safe, but ${nameTile(point)} had a risk of only ${percent(needed)}.`;
  return {
    better: { type: isMarked ? "mark" : "open", ...point },
    why: isMarked ? `${why} Take its mark off first.` : why,
  };
}

function describeLoss(end: MinesState, lastMistake?: Mistake): string {
  if (lastMistake?.turn === end.turn) {
    return `The loss was bad play: the move that set the mine off, on turn ${end.turn}, was a mistake.`;
  }
  return `The loss was bad luck: on turn ${end.turn} no tile was certain to be safe, and the guess was a sound one.`;
}
