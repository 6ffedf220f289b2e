/** A mistake is a move that lowers the chance to escape, as the solver works it out. */
import type { Spot } from "../../../catalogue/full-screen.js";
import {
  lookThrough,
  type Mistake,
  type Review,
  type Reviewer,
  worstFirst,
} from "../../../catalogue/review.js";
import { InputError } from "../../../core/errors.js";
import type { Replay } from "../../../core/replay.js";
import { percent } from "../../../core/values/text.js";
import { minotaur } from "../rules/game.js";
import { distancesFrom, neighbor, type Position, samePosition } from "../rules/grid.js";
import type { MinotaurTypes } from "../rules/state.js";
import { aimsOnTurn, heroStep, minotaurStep } from "../rules/steps.js";
import type { Action, Maze, Situation } from "../rules/types.js";
import { SOLVER_LIMIT, type Solution, solveMaze } from "./solution.js";

/** Best play gives up about this much to end a game sooner, so less is no mistake. */
const NEGLIGIBLE = 1e-6;

export const reviewer: Reviewer<MinotaurTypes> = {
  review,
  describeCost: (cost) => `${percent(cost)} chance thrown away`,
  describeAction: (action) => action,
  cellAt: (_, { x, y }) => ({ row: y, col: x }),
};

function review(replay: Replay<MinotaurTypes>): Review<MinotaurTypes> {
  const maze = minotaur.setting(replay.board);
  const solution = solveMaze(maze);
  if (!solution) {
    throw new InputError(
      `mistakes are found by the exact solver, and this maze is past its limit of ${SOLVER_LIMIT} floor cells`,
    );
  }
  const stepsToExit = distancesFrom(maze.grid, maze.exit);
  const mistakes: Mistake<MinotaurTypes>[] = [];
  let firstOdds: number | undefined;
  let lastHopefulTurn = 0;
  const end = lookThrough(minotaur, replay, (state, [action]) => {
    const situation = state.view();
    const isTooLate = stepsToExit(situation.hero) > maze.maxTurns - state.turn;
    if (!action || isTooLate) return;
    lastHopefulTurn = state.turn + 1;
    firstOdds ??= Math.max(...Object.values(solution.moveOdds(situation)));
    const mistake = judge(maze, solution, situation, action);
    if (mistake) mistakes.push(mistake);
  });

  const notes: string[] = [];
  if (firstOdds !== undefined) {
    notes.push(`From this start, best play escapes in ${percent(firstOdds)} of games.`);
  }
  if (end.lost && mistakes.length === 0 && lastHopefulTurn === end.turn) {
    notes.push("No move lowered that chance, so the loss was bad luck.");
  } else if (end.over && !end.won && (!end.lost || lastHopefulTurn < end.turn)) {
    notes.push(
      `After turn ${lastHopefulTurn} the exit was too far for the turns that were left. The chances take no account of that limit.`,
    );
  }
  if (!solution.exact) notes.push("The solver's work ran out, so these chances are estimates.");
  return { mistakes: worstFirst(mistakes), notes };
}

function judge(
  maze: Maze,
  solution: Solution,
  situation: Situation,
  action: Action,
): Mistake<MinotaurTypes> | undefined {
  const odds = solution.moveOdds(situation);
  const better = solution.bestMove(situation);
  const cost = odds[better] - odds[action];
  if (cost <= NEGLIGIBLE) return undefined;
  const { hero, turn } = situation;
  const way = (move: Action): Spot[] => [hero, neighbor(hero, move)].map(toSpot);
  const waits = (move: Action): boolean => samePosition(heroStep(maze.grid, hero, move), hero);
  const name = (move: Action): string =>
    waits(move) ? `Waiting (${move}, against a wall)` : `Going ${move}`;
  const reason = `${name(action)} ${consequence(maze, situation, action, odds[action])}. ${name(better)} would have left ${percent(odds[better])}.`;
  const cells = { action: way(action), better: way(better) };
  return { turn: turn + 1, seat: 0, action, better, cost, reason, cells };
}

function consequence({ grid }: Maze, before: Situation, action: Action, odds: number): string {
  const hero = heroStep(grid, before.hero, action);
  const keepsHeading = !aimsOnTurn(before.turn + 1);
  const landing = minotaurStep(grid, before.minotaur, before.heading);
  if (samePosition(hero, before.minotaur)) {
    return "walked into the minotaur, with no chance to escape";
  }
  if (keepsHeading && samePosition(hero, landing)) {
    return `left the hero in the way of the minotaur, which was heading ${before.heading}, with no chance to escape`;
  }
  if (odds === 0) return "let the minotaur trap the hero, with no chance to escape";
  return `gave the minotaur an opening, and left a chance to escape of ${percent(odds)}`;
}

function toSpot({ row, col }: Position): Spot {
  return { x: col, y: row };
}
