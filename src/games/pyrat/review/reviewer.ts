/** A mistake is a move that wasted turns. Which cheese is best, nobody can say for certain. */
import { type Mistake, type Review, type Reviewer, worstFirst } from "../../../catalogue/review.js";
import type { Replay } from "../../../core/replay.js";
import { counted } from "../../../core/values/text.js";
import { sideTowards } from "../graph/geometry.js";
import { SIDE_ACTIONS } from "../rules/actions.js";
import type { PyRatTypes } from "../rules/state.js";
import { type History, historyOf, spotsOf } from "./history.js";
import { type Finding, Judge } from "./judge.js";
import { storyOf, turnUseOf } from "./story.js";

const NOTE = "Only wasted turns count as mistakes. A bot may choose any cheese.";

export const reviewer: Reviewer<PyRatTypes> = {
  review,
  describeCost: (cost) => `${counted(cost, "turn")} wasted`,
  describeAction: (action) => action,
  cellAt: ({ width }, { x, y }) => y * width + x,
  countTurns(replay) {
    const history = historyOf(replay);
    return replay.players.map((_, seat) => turnUseOf(history, seat, new Judge(history, seat)));
  },
};

function review(replay: Replay<PyRatTypes>): Review<PyRatTypes> {
  const history = historyOf(replay);
  const judges = replay.players.map((_, seat) => new Judge(history, seat));
  const mistakes = judges.flatMap(({ findings }, seat) =>
    findings.map((finding) => mistakeOf(history, seat, finding)),
  );
  const stories = judges.map((judge, seat) => storyOf(history, seat, judge));
  return { mistakes: worstFirst<PyRatTypes>(mistakes), notes: [NOTE], stories };
}

function mistakeOf(history: History, seat: number, finding: Finding): Mistake<PyRatTypes> {
  const { turn, since = turn, cost, reason, walked, betterWay } = finding;
  return {
    turn: since,
    ...(since < turn && { actionTurn: turn }),
    seat,
    action: history.replay.moves[turn - 1][seat] ?? "nothing",
    better: SIDE_ACTIONS[sideTowards(history.maze, betterWay[0], betterWay[1])],
    cost,
    reason,
    cells: { action: spotsOf(history, walked), better: spotsOf(history, betterWay) },
  };
}
